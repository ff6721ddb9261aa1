import type { Card } from "../../lesson/card.ts";

export default {
  order: 4,
  exercises: 8,
  sketch: [
    { d: "M12 32a24 15 0 1 0 48 0a24 15 0 1 0-48 0", tone: 0, look: "filled" },
    { d: "M72 28a16 22 0 1 0 32 0a16 22 0 1 0-32 0", tone: 1, look: "filled" },
    { d: "M62 4l8 52", tone: "ink", look: "dashed" },
  ],
} satisfies Card;
