import type { Card } from "../index.ts";

export default { order: 2 } satisfies Card;
