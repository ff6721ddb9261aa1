import type { Card } from "../../lesson/card.ts";

export default {
  order: 7,
  exercises: 6,
  sketch: [
    { d: "M18 54c20 0 18-44 36-44s16 44 36 44z", tone: 0, look: "filled" },
    { d: "M84 54c9 0 8-16 15-16s6 16 15 16z", tone: 1, look: "filled" },
    { d: "M4 54c7 0 6-11 11-11s4 11 11 11", tone: 2, look: "dashed" },
  ],
} satisfies Card;
