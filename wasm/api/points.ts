import { InputError } from "./errors.ts";

/** Points stored one after another. */
export interface Rows {
  readonly values: Float64Array;
  readonly dimensions: number;
}

/** A list of points, a list of numbers for one feature, or `Rows`. */
export type Points = readonly ArrayLike<number>[] | ArrayLike<number> | Rows;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export const rowCount = ({ values, dimensions }: Rows): number => values.length / dimensions;

export function rowAt({ values, dimensions }: Rows, i: number): number[] {
  const row = new Array<number>(dimensions);
  for (let j = 0; j < dimensions; j++) row[j] = values[i * dimensions + j] as number;
  return row;
}

/** The rows `first` ≤ i < `end`, which are not copied. */
export const rowsBetween = ({ values, dimensions }: Rows, first: number, end: number): Rows => ({
  values: values.subarray(first * dimensions, end * dimensions),
  dimensions,
});

export function toLists(rows: Rows): number[][] {
  const lists = new Array<number[]>(rowCount(rows));
  for (let i = 0; i < lists.length; i++) lists[i] = rowAt(rows, i);
  return lists;
}

/** Some rows and columns of a table of points. Either list defaults to all. */
export function select(source: Rows, rows?: ArrayLike<number>, columns?: readonly number[]): Rows {
  const dimensions = columns?.length ?? source.dimensions;
  const values = new Float64Array((rows?.length ?? rowCount(source)) * dimensions);
  for (let i = 0, at = 0; at < values.length; i++) {
    const first = (rows?.[i] ?? i) * source.dimensions;
    for (let j = 0; j < dimensions; j++) values[at++] = source.values[first + (columns?.[j] ?? j)] as number;
  }
  return { values, dimensions };
}

function refuse(message: string): never {
  throw new InputError("bad-points", message);
}

function flatten(points: ArrayLike<unknown>, dimensionsIfEmpty: number): Rows {
  const first = points[0];
  const dimensions = points.length === 0 ? dimensionsIfEmpty : isList(first) ? first.length : 1;
  if (dimensions === 0) refuse("Row 0 has no features.");
  const values = new Float64Array(points.length * dimensions);
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    if (typeof point === "number" && dimensions === 1) {
      values[i] = point;
      continue;
    }
    const row = isList(point) ? point : [point];
    if (row.length !== dimensions) refuse(`Row ${i} has ${row.length} features, but row 0 has ${dimensions}.`);
    for (let j = 0; j < dimensions; j++) {
      const value = row[j];
      if (typeof value !== "number") refuse(`Row ${i}, feature ${j} is not a number.`);
      values[i * dimensions + j] = value;
    }
  }
  return { values, dimensions };
}

/** Checks the shape of a caller's points. The C++ checks their values. */
export function toRows(points: Points, dimensionsIfEmpty = 1): Rows {
  if (isList(points)) return flatten(points, dimensionsIfEmpty);
  const { values, dimensions } = (points ?? {}) as Partial<Rows>;
  if (!isList(values) || !dimensions || !Number.isInteger(dimensions) || dimensions < 1)
    refuse("Points must be a list of rows, a list of numbers, or { values, dimensions }.");
  if (values.length % dimensions !== 0) refuse(`${values.length} values do not make rows of ${dimensions} features.`);
  return { values: values instanceof Float64Array ? values : flatten(values, 1).values, dimensions };
}
