import type { Card } from "../index.ts";

export default { order: 5 } satisfies Card;
