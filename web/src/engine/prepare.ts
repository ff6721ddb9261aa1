import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import { mapRows, partsOf, takeColumns, takeRows } from "#api/parts.ts";
import { type Rows, rowAt, rowCount } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import { DARKEST } from "../base/data/catalogue.ts";
import type { Source } from "../base/data/dataset.ts";
import type { DataRequest, ShownData } from "../base/data/view.ts";
import { at } from "../base/lists.ts";
import type { Data } from "../lesson/data.ts";

/** The part of a request that the sample depends on. The rest says how to plot it. */
export type SampleRequest = Omit<DataRequest, "axes" | "projection" | "equalScale" | "zoom">;

/** Points are left out by their values, which an edit or another draw of the data cannot turn into other points. */
function* leavingOut(source: Source, without: number[][] = []): Work<Source> {
  if (without.length === 0) return source;
  const { points, labels } = source;
  const [firsts, unwanted] = [new Set(without.map(([first]) => first)), new Set(without.map(String))];
  const isKept = (i: number) =>
    !firsts.has(points.values[i * points.dimensions]) || !unwanted.has(String(rowAt(points, i)));
  const rows = new Int32Array(rowCount(points));
  let count = 0;
  for (const [first, end] of partsOf(rows.length, 16 * points.dimensions)) {
    if (first > 0) yield first / rows.length;
    for (let i = first; i < end; i++) if (isKept(i)) rows[count++] = i;
  }
  if (count === rows.length) return source;
  const kept = rows.subarray(0, count);
  return {
    ...source,
    image: undefined,
    points: yield* takeRows(points, kept),
    labels: labels && kept.map((i) => at(labels, i)),
  };
}

/** The last `count` rows become the test set. */
function holdingOut(source: Source, count = 0): Source {
  const { points, labels } = source;
  if (count === 0 || !labels) return source;
  const part = (first: number, end: number) => ({
    points: { ...points, values: points.values.subarray(first * points.dimensions, end * points.dimensions) },
    labels: labels.subarray(first, end),
  });
  return { ...source, ...part(0, labels.length - count), test: part(labels.length - count, labels.length) };
}

/** A point is a picture, or a pixel of one, only while it has all its features in their own units. */
function pictures({ image, points }: Source, request: SampleRequest, features: number[]) {
  if (request.standardise || features.length < points.dimensions || features.some((f, n) => f !== n)) return {};
  if (image) return { photo: { ...image, colours: Uint8Array.from(points.values) } };
  return request.id === "digits" ? { digits: { darkest: request.darkest ?? DARKEST } } : {};
}

/** The points that a lesson works on, and what can be said of them before they are plotted. */
export type Prepared = Omit<Data, "shown" | "view" | "projection"> & {
  frame?: Source["frame"];
  about: Omit<ShownData, "axes" | "equalScale" | "shown" | "x" | "xRange" | "yRange">;
};

export function* prepare(lab: Lab, given: Source, request: SampleRequest): Work<Prepared> {
  const whole = holdingOut(given, request.heldOut);
  const source = yield* leavingOut(whole, request.without);
  const { dimensions } = source.points;
  const features = request.features ?? source.names.map((_, f) => f);
  if (features.length === 0 || features.some((f) => f >= dimensions) || new Set(features).size < features.length)
    throw new InputError("bad-option", `features must be different numbers from 1 to ${dimensions}.`, "features");

  const { darkest } = request;
  const ticked = yield* takeColumns(source.points, features);
  const sampleOf = (points: Rows) => lab.sliced.sample(points, { copy: false });
  const original = yield* sampleOf(darkest ? lab.pictureFigures.withGreyLevels(ticked, darkest) : ticked);
  let sample = original;
  let truth = source.truth?.marginal(features);
  let test = source.test && { ...source.test, points: yield* takeColumns(source.test.points, features) };
  if (request.standardise) {
    const standardised = (points: Rows) => mapRows(points, (part) => original.standardise(part));
    const points = yield* standardised(original);
    test &&= { ...test, points: yield* standardised(test.points) };
    truth = truth?.standardised(original);
    original.release();
    sample = yield* sampleOf(points);
  }
  return {
    sample,
    original: source.points,
    strings: source.strings,
    labels: source.labels,
    test,
    truth,
    frame: request.standardise ? undefined : source.frame,
    about: {
      id: request.id,
      size: sample.size,
      leftOut: rowCount(whole.points) - sample.size,
      names: source.names,
      features,
      standardised: request.standardise,
      summary: sample.summary,
      classes: source.classes,
      unseen: test ? "test" : truth && "truth",
      testSize: test?.labels.length,
      ...pictures(source, request, features),
    },
  };
}
