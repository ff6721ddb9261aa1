import type { Card } from "../../lesson/card.ts";

export default {
  order: 5,
  exercises: 7,
  sketch: [
    { d: "M60 4v26L22 57M60 30l40 27", tone: "ink", look: "dashed" },
    { d: "M20 16h0M32 24h0M42 12h0M24 32h0", tone: 0, look: "dots" },
    { d: "M80 14h0M96 20h0M86 30h0M104 32h0", tone: 1, look: "dots" },
    { d: "M52 48h0M62 42h0M70 52h0", tone: 2, look: "dots" },
  ],
} satisfies Card;
