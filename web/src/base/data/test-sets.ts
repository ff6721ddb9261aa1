import { readClean } from "./clean-csv.ts";
import type { Dataset } from "./dataset.ts";

// A test set is larger than all the other data together, so it loads only when its data is chosen.

let ripley: Dataset | undefined;

export const hasTestSet = (id: string) => id === "ripley";

export async function loadTestSet(id: string): Promise<Dataset | undefined> {
  if (!hasTestSet(id)) return undefined;
  ripley ??= readClean((await import("./sets/ripley-test.csv?raw")).default, 2);
  return ripley;
}
