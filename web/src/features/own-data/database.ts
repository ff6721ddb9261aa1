import { clear, createStore, getMany, keys, promisifyRequest, set } from "idb-keyval";
import type { Rows } from "#api/points.ts";
import { type DataTraits, isOwn, type OwnId, PHOTO_COLOURS } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { at } from "../../base/lists.ts";
import { getSet, piecesOf, putSet } from "./pieces.ts";

// The reader's data sets in IndexedDB, with a summary beside each, so that listing them reads no points.
// Version 2 had no photographs. Version 1 had only the sets, and under "latest" the id of the one saved last.

export interface Summary extends Pick<Dataset, "title" | "drawn" | "image">, DataTraits {
  id: OwnId;
  size: number;
  /** When it was last saved, if that is known. */
  saved?: number;
}

let database: ReturnType<typeof createStore> | undefined;

function store() {
  database ??= createStore("density-lab", "own-data");
  return database;
}

const summaryKey = (id: OwnId) => `summary of ${id}`;

const counted = new WeakMap<Rows, number>();

/** A logo may have fewer colours than a photograph is usually repainted in. */
function openingColours(points: Rows): number {
  if (!counted.has(points)) {
    const colours = new Set<number>();
    const { values } = points;
    for (let n = 0; n < values.length && colours.size < PHOTO_COLOURS; n += 3)
      colours.add((at(values, n) << 16) | (at(values, n + 1) << 8) | at(values, n + 2));
    counted.set(points, colours.size);
  }
  return counted.get(points) as number;
}

export const traitsOfSet = ({ names, points, labels, image }: Dataset): DataTraits => ({
  features: names.length,
  labelled: labels !== undefined,
  ...(image && { kind: "photo", clusters: openingColours(points) }),
});

export function summarise(id: OwnId, dataset: Dataset, saved?: number): Summary {
  const { title, drawn, image, names, points } = dataset;
  return { id, title, drawn, image, size: points.values.length / names.length, ...traitsOfSet(dataset), saved };
}

export const readSet = (id: OwnId) => store()("readonly", (sets) => getSet(sets, id));

/** Stores what `make` makes of the set as it is stored now. No other tab can write in between. */
export async function writeSet(id: OwnId, make: (stored?: Dataset) => Dataset): Promise<Dataset> {
  const dataset = await store()("readwrite", async (sets) => {
    const made = make(await getSet(sets, id));
    await putSet(sets, id, made);
    return made;
  });
  await set(summaryKey(id), summarise(id, dataset, Date.now()), store());
  return dataset;
}

export const deleteSet = (id: OwnId) =>
  store()("readwrite", (sets) => {
    for (const key of [id, summaryKey(id), piecesOf(id)]) sets.delete(key);
    return promisifyRequest(sets.transaction);
  });

export const deleteAllSets = () => clear(store());

/** The latest first. A set of version 1 gets its summary here. */
export async function listSets(): Promise<Summary[]> {
  const ids = (await keys(store())).filter(isOwn);
  const [latest, ...known] = await getMany(["latest", ...ids.map(summaryKey)], store());
  const summaries: Summary[] = known.filter(Boolean);
  for (const id of ids.filter((_, n) => !known[n])) {
    const dataset = await readSet(id);
    if (!dataset) continue;
    summaries.push(summarise(id, dataset));
    // Storage that is full must still be listed, or nothing could be deleted from it.
    await set(summaryKey(id), summaries.at(-1), store()).catch(() => {});
  }
  const recency = ({ id, saved }: Summary) => saved ?? Number(id === latest);
  return summaries.sort((a, b) => recency(b) - recency(a));
}
