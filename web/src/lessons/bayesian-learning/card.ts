import type { Card } from "../../lesson/card.ts";

export default {
  order: 8,
  exercises: 7,
  sketch: [
    { d: "M4 50c30 0 30-10 56-10s26 10 56 10", tone: "muted", look: "dashed" },
    { d: "M20 54c24 0 24-26 42-26s18 26 42 26", tone: 0 },
    { d: "M46 54c14 0 12-48 20-48s6 48 20 48z", tone: 0, look: "filled" },
  ],
} satisfies Card;
