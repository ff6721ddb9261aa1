import type { Card } from "../../lesson/card.ts";

export default {
  order: 1,
  exercises: 6,
  sketch: [
    { d: "M14 54V44h7v10zM30 54V24h7v30zM46 54V14h7v40zM62 54V32h7v22zM78 54v-7h7v7z", tone: 0, look: "filled" },
    { d: "M38 54v-4h7v4zM54 54V42h7v12zM70 54V26h7v28zM86 54V20h7v34zM102 54V40h7v14z", tone: 1, look: "filled" },
    { d: "M69.5 5v52", tone: "ink", look: "dashed" },
  ],
} satisfies Card;
