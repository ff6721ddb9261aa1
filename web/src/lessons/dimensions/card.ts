import type { Card } from "../../lesson/card.ts";

export default {
  order: 10,
  exercises: 7,
  sketch: [
    { d: "M8 14c14 26 26 32 42 30s36-30 62-38", tone: 0 },
    { d: "M8 20c24 14 50 20 104 18", tone: 1 },
    { d: "M8 26c16 22 40 28 104 30", tone: "ink", look: "dashed" },
  ],
} satisfies Card;
