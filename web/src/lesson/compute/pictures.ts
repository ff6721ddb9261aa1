import { type Rows, rowAt } from "#api/points.ts";
import { inBatches, type Work } from "#api/work.ts";
import { moved } from "../../base/data/plane.ts";
import type { ShownData } from "../../base/data/view.ts";
import { at } from "../../base/lists.ts";
import { spaced, span, widen } from "../../base/range.ts";
import type { Grid } from "../../plots/marks/grid.ts";
import type { Context } from "../compute.ts";

// Where a function is sampled in order to draw it.

export const CURVE_POINTS = 360;

/** The nodes of a grid over the main plot, and a little beyond. They lie in the plotted plane through `through`. */
export function gridQueries(
  view: ShownData,
  columns: number,
  through?: readonly number[],
  beyond = 1.2,
): { grid: Omit<Grid, "values">; queries: Rows } {
  const reach = view.equalScale ? beyond : 1;
  const { xRange, yRange } = view.zoomed ?? { xRange: widen(view.xRange, reach), yRange: widen(view.yRange, reach) };
  const rows = Math.round(columns * 0.75);
  const dimensions = through?.length ?? 2;
  const values = new Float64Array(columns * rows * dimensions);
  const xs = spaced(xRange, columns);
  let n = 0;
  for (const y of spaced(yRange, rows))
    for (const x of xs) for (const value of through ? moved(view, through, x, y) : [x, y]) values[n++] = value;
  return { grid: { xRange, yRange, columns, rows }, queries: { values, dimensions } };
}

/** Finer and finer pictures as they come, and until the first, none. */
export function finerPictures<T>(
  { memo, data }: Context,
  name: string,
  of: unknown[],
  sizes: number[],
  draw: (size: number) => Work<T>,
): T | undefined {
  return memo.later<T | undefined>(`${name}, finer`, [...of, data.view], function* (report) {
    let picture: T | undefined;
    for (const size of sizes) {
      yield 0; // What there is goes to the screen first.
      picture = yield* draw(size);
      report(picture);
    }
    return picture;
  });
}

/** A coarse picture at once, and finer ones as they come. */
export function* sharpening<T>(
  context: Context,
  name: string,
  of: unknown[],
  sizes: number[],
  draw: (size: number) => Work<T>,
): Work<T> {
  const [coarse = 0, ...finer] = sizes;
  const first = yield* context.memo.need(name, [...of, context.data.view], () => draw(coarse));
  return finerPictures(context, name, of, finer, draw) ?? first;
}

export interface Curve {
  x: number[];
  y: Float64Array;
}

type Stretch = Pick<ShownData, "xRange" | "zoomed">;

/** Even steps along a line, in rising order, and as many again within a zoom. */
export const placesAlong = ({ xRange, zoomed }: Stretch, count: number) =>
  [...spaced(xRange, count), ...(zoomed ? spaced(zoomed.xRange, count) : [])].sort((a, b) => a - b);

/** The drawing may be off by this share of its height. */
const CURVE_TOLERANCE = 0.004;
const MOST_HALVINGS = 10;

/**
 * `count` curves that `evaluate` gives a row of for each x. Even steps would pass over a peak that is narrower than a
 * step, so with `landmarks`, the places near which there may be one, steps are halved wherever the curves bend.
 */
export function* slicedCurvesOf(
  { xRange: range, zoomed }: Stretch,
  steps: number,
  landmarks: readonly number[],
  evaluate: (queries: Rows) => Work<Float64Array>,
  count = 1,
): Work<Curve[]> {
  type Node = { x: number; y: Float64Array };
  const tops = new Float64Array(count);
  function* nodesAt(places: number[]): Work<Node[]> {
    const values = yield* evaluate({ values: Float64Array.from(places), dimensions: 1 });
    for (const [n, value] of values.entries()) tops[n % count] = Math.max(at(tops, n % count), value);
    return places.map((x, n) => ({ x, y: values.subarray(n * count, (n + 1) * count) }));
  }
  const byPlace = (a: Node, b: Node) => a.x - b.x;
  let nodes = (yield* nodesAt([...new Set([...placesAlong({ xRange: range, zoomed }, steps), ...landmarks])])).sort(
    byPlace,
  );
  let open = landmarks.length > 0 ? nodes.slice(1).map((right, n): [Node, Node] => [nodes[n] as Node, right]) : [];

  for (let round = 0; round < MOST_HALVINGS && open.length > 0; round++) {
    const middles = yield* nodesAt(open.map(([left, right]) => (left.x + right.x) / 2));
    nodes = nodes.concat(middles);
    open = open.flatMap(([left, right], n): [Node, Node][] => {
      const middle = middles[n] as Node;
      // Within a pixel or so, only a rise above both ends would show.
      const isThin = right.x - left.x < span(zoomed?.xRange ?? range) / steps / 4;
      const bends = middle.y.some((y, j) => {
        const [a, b] = [at(left.y, j), at(right.y, j)];
        return (isThin ? y - Math.max(a, b) : Math.abs(y - (a + b) / 2)) > CURVE_TOLERANCE * at(tops, j);
      });
      return bends
        ? [
            [left, middle],
            [middle, right],
          ]
        : [];
    });
  }
  const x = nodes.sort(byPlace).map((node) => node.x);
  return Array.from(tops, (_, j) => ({ x, y: Float64Array.from(nodes, ({ y }) => at(y, j)) }));
}

/** The same, where any one query is quickly answered. */
export function curvesOf(
  stretch: Stretch & { size?: number },
  steps: number,
  landmarks: readonly number[],
  evaluate: (queries: Rows) => Float64Array,
  count = 1,
): Work<Curve[]> {
  return slicedCurvesOf(
    stretch,
    steps,
    landmarks,
    (queries) => inBatches(queries, evaluate, count, { reads: stretch.size }),
    count,
  );
}

/** Where bumps of this width on the points `first` ≤ i < `end` may have peaks that even steps would miss. */
export function bumpPlaces(
  { lab, data }: Context,
  width: number,
  most: number,
  first = 0,
  end = data.sample.size,
): number[] {
  if (width > span(data.view.xRange) / 90) return [];
  return Array.from(lab.figures.subsample(end - first, most), (i) => at(data.sample.values, first + i));
}

/** The true density on a line, where the data was generated. */
export function truthCurve({ data, memo }: Context): Curve | undefined {
  return memo.keep("truth", [data.view], () => {
    const x = placesAlong(data.view, CURVE_POINTS);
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
