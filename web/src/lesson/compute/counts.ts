import type { Mixture } from "#api/mixture.ts";
import type { Rows } from "#api/points.ts";
import { type Range, span } from "../../base/range.ts";

// A family of counts has probabilities at whole numbers, and nothing between them.

const MOST_BARS = 120;

/** Each component's term at the counts within a range: at all of them, or if they are too many, at every `step`-th. */
export function countBars(mixture: Mixture, [low, high]: Range, most: number) {
  const range = [Math.max(0, Math.ceil(low)), Math.min(most, Math.floor(high))] as const;
  const step = Math.ceil((span(range) + 1) / MOST_BARS);
  const x = Array.from({ length: Math.floor(span(range) / step) + 1 }, (_, n) => range[0] + n * step);
  return { x, step, terms: Array.from({ length: mixture.size }, (_, j) => mixture.term(j).density(x)) };
}

/** For a picture in the plane: the probability of the counts that are nearest to each query, or 0 beyond them all. */
export function nearestProbabilities(plane: Mixture, queries: Rows, most: number): Float64Array {
  const rounded = queries.values.map(Math.round);
  const counts = rounded.map((count) => Math.min(most, Math.max(0, count)));
  const isCount = (n: number) => counts[n] === rounded[n];
  return plane.density({ values: counts, dimensions: 2 }).map((p, q) => (isCount(2 * q) && isCount(2 * q + 1) ? p : 0));
}
