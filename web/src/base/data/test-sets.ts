import { readClean } from "./clean-csv.ts";
import type { Dataset } from "./dataset.ts";

// A test set is larger than all the other data together, so it loads only when its data is chosen.

const loaders = new Map([["ripley", async () => readClean((await import("./sets/ripley-test.csv?raw")).default, 2)]]);
const loaded = new Map<string, Dataset>();

export const testSet = (id: string) => loaded.get(id);

export const lacksTestSet = (id: string) => loaders.has(id) && !loaded.has(id);

export async function loadTestSet(id: string): Promise<void> {
  const load = loaders.get(id);
  if (load && !loaded.has(id)) loaded.set(id, await load());
}
