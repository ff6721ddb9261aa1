import * as v from "valibot";
import type { Dataset } from "./dataset.ts";

// A data set as JSON, inside a link or a saved page. Version 2 is a photograph, and only that names its version.

const finite = v.pipe(v.number(), v.finite());
const side = v.pipe(v.number(), v.integer(), v.minValue(1));
const size = v.optional(v.object({ width: side, height: side }));

const schema = v.pipe(
  v.object({
    version: v.optional(v.literal(2)),
    names: v.pipe(v.array(v.string()), v.minLength(1)),
    values: v.array(finite),
    classes: v.optional(v.pipe(v.array(v.string()), v.maxLength(32))),
    labels: v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(0)))),
    frame: v.optional(
      v.array(
        v.pipe(
          v.tuple([finite, finite]),
          v.check(([low, high]) => low < high),
        ),
      ),
    ),
    title: v.optional(v.string()),
    image: size,
    scaledFrom: size,
  }),
  v.check(
    ({ names, values, image }) => !image || (names.length === 3 && values.length === 3 * image.width * image.height),
  ),
  v.check(({ names, values }) => values.length % names.length === 0),
  v.check(
    ({ names, values, classes = [], labels }) =>
      !labels || (labels.length * names.length === values.length && labels.every((y) => y < classes.length)),
  ),
);

export type SavedDataset = v.InferOutput<typeof schema>;

export function toSaved({ names, points, classes, labels, frame, title, image, scaledFrom }: Dataset): SavedDataset {
  return {
    ...(image && { version: 2, image, scaledFrom }),
    names,
    values: [...points.values],
    classes,
    labels: labels && [...labels],
    frame: frame?.map(([low, high]) => [low, high]),
    title,
  };
}

/** Throws if it is not a whole data set. */
export function fromSaved(saved: unknown): Dataset {
  const { version: _, values, labels, ...rest } = v.parse(schema, saved);
  return {
    ...rest,
    points: { values: Float64Array.from(values), dimensions: rest.names.length },
    labels: labels && Int32Array.from(labels),
  };
}

/** JSON that can stand in a script element. */
export const jsonInPage = (value: object) => JSON.stringify(value).replaceAll("<", "\\u003c");
