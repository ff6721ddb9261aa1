import { promisifyRequest } from "idb-keyval";
import type { Dataset } from "../../base/data/dataset.ts";

// A record is copied to or from storage in one task, so a large set keeps its values in pieces, a record for each.

/**
 * Version 4 is for such a set: `rest` is all but its values, and `length` counts those. It has no `dataset`, so a tab
 * that still runs an earlier release finds nothing, and cannot save an empty set in its place.
 */
type Stored = { version: 1 | 2 | 3; dataset: Dataset } | { version: 4; rest: Dataset; length: number };

const PIECE = 2 ** 18;

const withValues = (dataset: Dataset, values: Float64Array): Dataset => ({
  ...dataset,
  points: { ...dataset.points, values },
});

/** Each piece is under the set's id and the index of its first value. */
export const piecesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function getSet(sets: IDBObjectStore, id: string): Promise<Dataset | undefined> {
  const stored = await promisifyRequest<Stored | undefined>(sets.get(id));
  if (stored?.version !== 4) return stored?.dataset;
  const values = new Float64Array(stored.length);
  for (let first = 0; first < values.length; ) {
    const piece = await promisifyRequest<Float64Array>(sets.get([id, first]));
    values.set(piece, first);
    first += piece.length;
  }
  return withValues(stored.rest, values);
}

/** All in the one transaction, so that a set is stored whole or not at all. */
export async function putSet(sets: IDBObjectStore, id: string, dataset: Dataset): Promise<void> {
  const { values } = dataset.points;
  const { length } = values;
  if (length <= PIECE) sets.put({ version: 3, dataset } satisfies Stored, id);
  else {
    for (let first = 0; first < length; first += PIECE)
      await promisifyRequest(sets.put(values.slice(first, first + PIECE), [id, first]));
    sets.put({ version: 4, rest: withValues(dataset, new Float64Array()), length } satisfies Stored, id);
  }
  await promisifyRequest(sets.transaction);
}
