import { assetBytes } from "#api/assets.ts";
import { shared } from "../loader.ts";
import { readClean, unpacked } from "./clean-csv.ts";
import type { Dataset } from "./dataset.ts";

// Each of these is larger than all the other data together, so it loads only when it is chosen.

async function photograph(): Promise<Dataset> {
  const [{ default: url }, { readImage }] = await Promise.all([import("./sets/coffee.jpg?url"), import("./image.ts")]);
  return readImage(new Blob([await assetBytes(url)]));
}

const LATE: Record<string, () => Promise<Dataset>> = {
  /** Only the test set: the sample comes with the engine. */
  ripley: shared(async () => readClean((await import("./sets/ripley-test.csv?raw")).default, 2)),
  wine: shared(async () => readClean((await import("./sets/wine.csv?raw")).default, 13)),
  digits: shared(async () => readClean(unpacked((await import("./sets/digits.csv?packed")).default), 64)),
  photo: shared(photograph),
};

export const isLate = (id: string) => Object.hasOwn(LATE, id);

export const loadLateSet = async (id: string) => (isLate(id) ? LATE[id]?.() : undefined);
