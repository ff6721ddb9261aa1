import type { Card } from "../../lesson/card.ts";

export default {
  order: 2,
  exercises: 7,
  sketch: [
    { d: "M4 54c16 0 18-42 36-42s16 24 28 24 8-10 18-10 14 28 30 28z", tone: 0, look: "filled" },
    {
      d: "M14 54c10 0 10-18 18-18s8 18 18 18M24 54c10 0 10-18 18-18s8 18 18 18M68 54c10 0 10-18 18-18s8 18 18 18",
      tone: 1,
    },
  ],
} satisfies Card;
