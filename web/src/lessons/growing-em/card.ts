import type { Card } from "../index.ts";

export default { order: 7 } satisfies Card;
