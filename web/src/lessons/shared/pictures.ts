import { type Rows, rowAt } from "#api/points.ts";
import { inBatches, type Work } from "#api/work.ts";
import { type Range, type ShownData, span, widen } from "../../data/view.ts";
import type { Grid } from "../../plots/marks.ts";
import type { Context } from "../lesson.ts";

// Where a function is sampled in order to draw it.

export const CURVE_POINTS = 360;

export function spaced(range: Range, count: number): number[] {
  return Array.from({ length: count }, (_, n) => range[0] + (span(range) * n) / (count - 1));
}

/** The nodes of a grid over the main plot, and a little beyond. Features not plotted are as in `through`. */
export function gridQueries(
  view: ShownData,
  columns: number,
  through?: readonly number[],
  beyond = 1.2,
): { grid: Omit<Grid, "values">; queries: Rows } {
  const [xRange, yRange] = [
    widen(view.xRange, view.equalScale ? beyond : 1),
    widen(view.yRange, view.equalScale ? beyond : 1),
  ];
  const rows = Math.round(columns * 0.75);
  const [xAxis = 0, yAxis = 1] = through ? view.axes : [];
  const point = through ? [...through] : [0, 0];
  const values = new Float64Array(columns * rows * point.length);
  const xs = spaced(xRange, columns);
  let at = 0;
  for (const y of spaced(yRange, rows)) {
    for (const x of xs) {
      point[xAxis] = x;
      point[yAxis] = y;
      for (const value of point) values[at++] = value;
    }
  }
  return { grid: { xRange, yRange, columns, rows }, queries: { values, dimensions: point.length } };
}

/** A coarse picture at once, and finer ones as they come. */
export function* sharpening<T>(
  { memo }: Context,
  name: string,
  inputs: unknown[],
  sizes: number[],
  draw: (size: number) => Work<T>,
): Work<T> {
  const [coarse = 0, ...finer] = sizes;
  const first = yield* memo.need(name, inputs, () => draw(coarse));
  const better = memo.later<T | undefined>(`${name}, finer`, inputs, function* (report) {
    let picture: T | undefined;
    for (const size of finer) {
      yield 0; // What there is goes to the screen first.
      picture = yield* draw(size);
      report(picture);
    }
    return picture;
  });
  return better ?? first;
}

export interface Curve {
  x: number[];
  y: Float64Array;
}

export function* curveOf(view: ShownData, density: (queries: Rows) => Float64Array, count = CURVE_POINTS): Work<Curve> {
  const x = spaced(view.xRange, count);
  return { x, y: yield* inBatches({ values: Float64Array.from(x), dimensions: 1 }, density) };
}

/** The true density on a line, where the data was generated. */
export function truthCurve({ data, memo }: Context): Curve | undefined {
  return memo.keep("truth", [], () => {
    const x = spaced(data.view.xRange, CURVE_POINTS);
    return data.truth && data.sample.dimensions === 1 ? { x, y: data.truth.pooled().density(x) } : undefined;
  });
}

export interface Selected {
  index: number;
  at: number[];
}

export function selectedPoint({ data, settings }: Context): Selected {
  const index = Math.min(settings.point, data.sample.size) - 1;
  return { index, at: rowAt(data.sample, index) };
}
