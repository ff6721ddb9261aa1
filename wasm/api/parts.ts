import { type Rows, rowCount, rowsBetween, select } from "./points.ts";
import type { Work } from "./work.ts";

// Work on very many rows, a part at a time.

/** So many values take about a millisecond to copy. */
const VALUES_IN_A_PART = 2 ** 18;

/** The parts `first` ≤ i < `end` of `count` rows that have `width` values each. There is always at least one. */
export function partsOf(count: number, width: number): [first: number, end: number][] {
  const size = Math.ceil(VALUES_IN_A_PART / width);
  return Array.from({ length: Math.ceil(count / size) || 1 }, (_, n) => [n * size, Math.min(count, (n + 1) * size)]);
}

/** Does some work on each part, and reports the progress of the whole. */
export function* inParts(count: number, width: number, work: (first: number, end: number) => Work<void>): Work<void> {
  for (const [first, end] of partsOf(count, width)) {
    if (first > 0) yield first / count;
    const part = work(first, end);
    try {
      for (let slice = part.next(); !slice.done; slice = part.next())
        yield (first + slice.value * (end - first)) / count;
    } finally {
      part.return();
    }
  }
}

/** Puts `count` rows together from parts that are quick to make. */
function* joined(count: number, width: number, make: (first: number, end: number) => Rows): Work<Rows> {
  let whole: Rows | undefined;
  for (const [first, end] of partsOf(count, width)) {
    const part = make(first, end);
    if (end - first === count) return part;
    whole ??= { values: new Float64Array(count * part.dimensions), dimensions: part.dimensions };
    whole.values.set(part.values, first * part.dimensions);
    yield end / count;
  }
  return whole as Rows;
}

/** Applies a quick function of rows to very many. */
export const mapRows = (rows: Rows, map: (part: Rows) => Rows): Work<Rows> =>
  joined(rowCount(rows), rows.dimensions, (first, end) => map(rowsBetween(rows, first, end)));

/** `select` of some rows, in slices. */
export const takeRows = (source: Rows, rows: Int32Array): Work<Rows> =>
  joined(rows.length, source.dimensions, (first, end) => select(source, rows.subarray(first, end)));

/** `select` of some columns, in slices. All of them in their order are the source itself, and no copy. */
export function* takeColumns(source: Rows, columns: readonly number[]): Work<Rows> {
  if (columns.length === source.dimensions && columns.every((column, n) => column === n)) return source;
  return yield* mapRows(source, (part) => select(part, undefined, columns));
}
