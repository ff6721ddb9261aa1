import type { Card } from "../../lesson/card.ts";

export default {
  order: 3,
  exercises: 7,
  sketch: [
    { d: "M6 42c16-30 30 8 52-12s36 10 56-14", tone: "ink" },
    { d: "M16 48h0M32 44h0M48 50h0M64 40h0M82 46h0M98 38h0M108 48h0", tone: 0, look: "dots" },
    { d: "M14 16h0M30 20h0M46 14h0M62 16h0M78 10h0M94 16h0", tone: 1, look: "dots" },
  ],
} satisfies Card;
