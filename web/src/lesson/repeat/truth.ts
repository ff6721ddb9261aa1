import { contours } from "d3-contour";
import type { Rows } from "#api/points.ts";
import type { Population } from "#api/population.ts";
import { inBatches, type Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import type { Tone } from "../../base/palette.ts";
import { type Range, spaced, span, widen } from "../../base/range.ts";
import { tidy } from "../../base/settings/numbers.ts";
import type { Grid } from "../../plots/marks/grid.ts";
import type { Context } from "../compute.ts";
import type { Outcome, Sketch, Stroke } from "./repeat.ts";

// Sets an estimate against the truth, on a line or in the plane.

/** A typical sample of the truth says where to look, and how high a contour should be. */
const TYPICAL = { m: 2000, seed: 0 };

const NODES = { onALine: 400, across: 80 };

export const variesSample = ({ settings: { repeat } }: Context) => repeat === "seed" || repeat === "m";

/** Each run has a sketch only where they are laid over each other. */
export const wantsSketch = ({ settings }: Context) => settings.repeat === "seed";

/** A grid that holds nearly all of the truth, whatever the sample. */
export function gridOver({ lab }: Context, truth: Population) {
  const { least, greatest } = lab.sample(truth.draw(TYPICAL).points).summary;
  const [x, y] = least.map((low, f) => widen([low, at(greatest, f)], 1.15)) as [Range, Range?];
  const [columns, rows] = y ? [NODES.across, NODES.across] : [NODES.onALine, 1];
  const xs = spaced(x, columns);
  const places = y ? spaced(y, rows).flatMap((up) => xs.flatMap((across) => [across, up])) : xs;
  return {
    frame: { x, y },
    xs,
    shape: { xRange: x, yRange: y ?? x, columns, rows },
    queries: { values: Float64Array.from(places), dimensions: least.length },
    cell: (span(x) / (columns - 1)) * (y ? span(y) / (rows - 1) : 1),
  };
}

/** Where the values of a grid in the plane cross a level. A contour that reaches the grid's rim ends there. */
export function contourOf({ xRange, yRange, columns, rows, values }: Grid, level: number, tone: Tone): Stroke {
  const { coordinates } = contours().size([columns, rows]).contour(Array.from(values), level);
  const places = coordinates.flat().flatMap((ring) => [...ring, []]);
  // Node n is at n + ½.
  const along = (range: Range, count: number, place = 0) =>
    place < 0.5 || place > count - 0.5 ? Number.NaN : range[0] + (span(range) * (place - 0.5)) / (count - 1);
  const x = places.map(([across]) => along(xRange, columns, across));
  return { x, y: places.map(([, up], n) => (Number.isNaN(x[n]) ? Number.NaN : along(yRange, rows, up))), tone };
}

/** How far an estimate of the density is from the truth, where that is known. */
export function* slicedDensityOutcome(context: Context, density: (queries: Rows) => Work<Float64Array>): Work<Outcome> {
  const { truth } = context.data;
  if (!truth) return { values: {} };
  const { frame, xs, shape, queries, cell } = gridOver(context, truth);
  const pooled = truth.pooled();
  const [estimated, known] = [yield* density(queries), pooled.density(queries)];
  const values = {
    "integrated squared error": context.lab.repeatFigures.integratedSquaredError(estimated, known, cell),
  };
  if (!wantsSketch(context)) return { values };

  // About three quarters of the truth lie within the contour.
  const quartile = at(pooled.density(truth.draw(TYPICAL).points).sort(), TYPICAL.m / 4);
  const level = tidy(quartile, quartile / 10);
  const stroke = (heights: Float64Array, tone: Tone): Stroke =>
    frame.y ? contourOf({ ...shape, values: heights }, level, tone) : { x: xs, y: [...heights], tone };
  const sketch: Sketch = { shows: "density", frame, estimate: [stroke(estimated, 0)], truth: [stroke(known, "ink")] };
  return { values, sketch: frame.y ? { ...sketch, shows: "contours", level } : sketch };
}

/** The same, where any one query is quickly answered. */
export const densityOutcome = (context: Context, density: (queries: Rows) => Float64Array) =>
  slicedDensityOutcome(context, (queries) => inBatches(queries, density));
