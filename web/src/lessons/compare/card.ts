import type { Card } from "../../lesson/card.ts";

export default {
  order: 9,
  exercises: 7,
  sketch: [
    { d: "M8 24c20 12 50 12 104 13", tone: 0 },
    { d: "M8 6c20 28 40 38 104 41", tone: 1 },
    { d: "M8 52h104", tone: "ink", look: "dashed" },
  ],
} satisfies Card;
