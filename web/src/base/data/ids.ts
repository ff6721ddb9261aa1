import { complete, type Work } from "#api/work.ts";
import { STRETCH } from "../tasks.ts";
import type { OwnId } from "./catalogue.ts";
import type { Dataset } from "./dataset.ts";

/** A data set is never changed, so its id is found once. */
const found = new WeakMap<Dataset, OwnId>();

function mix(hash: Int32Array, words: Int32Array): void {
  let a = hash[0] as number;
  let b = hash[1] as number;
  for (let n = 0; n < words.length; n++) {
    a = Math.imul(a ^ (words[n] as number), 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + a, 0x85ebca6b);
    b ^= b >>> 13;
  }
  hash.set([a, b]);
}

/** The same points always get the same id, so that a file picked again is recognised. */
export function* findId(dataset: Dataset): Work<OwnId> {
  if (found.has(dataset)) return found.get(dataset) as OwnId;
  const { names, points, classes, labels, image } = dataset;
  const about = [names, classes, ...(image ? [image.width, image.height] : [])];
  const hash = Int32Array.of(1, 2);
  mix(
    hash,
    Int32Array.from(JSON.stringify(about), (letter) => letter.codePointAt(0) ?? 0),
  );
  for (let first = 0; first < points.values.length; first += STRETCH) {
    const values = points.values.slice(first, first + STRETCH);
    // JSON turns −0 into 0.
    for (let n = 0; n < values.length; n++) if (values[n] === 0) values[n] = 0;
    mix(hash, new Int32Array(values.buffer));
    yield first / points.values.length;
  }
  if (labels) mix(hash, labels);
  const id: OwnId = `own-${Array.from(hash, (half) => (half >>> 0).toString(36)).join("")}`;
  found.set(dataset, id);
  return id;
}

export const idOfContent = (dataset: Dataset) => complete(findId(dataset));

export const freshId = (): OwnId => `own-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
