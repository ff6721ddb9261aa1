import type { Card } from "../../lesson/card.ts";

export default {
  order: 6,
  exercises: 7,
  sketch: [
    { d: "M14 50a30 13-29 1 0 54-30a30 13-29 1 0-54 30", tone: 0, look: "filled" },
    { d: "M56 14a29 14 30 1 0 52 30a29 14 30 1 0-52-30", tone: 1, look: "filled" },
  ],
} satisfies Card;
