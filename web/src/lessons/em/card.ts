import type { Card } from "../index.ts";

export default { order: 6 } satisfies Card;
