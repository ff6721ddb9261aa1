import type { Classifier } from "#api/classifier.ts";
import { type Rows, select } from "#api/points.ts";
import { inBatches, type Work } from "#api/work.ts";
import type { Grid } from "../../plots/marks.ts";
import type { Context } from "../lesson.ts";
import { CURVE_POINTS, type Curve, gridQueries, sharpening, spaced } from "./pictures.ts";

export interface RegionPicture {
  grid: Grid;
  /** On a line: λ P(y) p(x|y) for each class. */
  scores?: Curve[];
}

export const labelsOf = ({ data }: Context) => data.labels as Int32Array;

/** Where a classifier gives each answer. Features that are not plotted are held at their means. */
export function regions(
  context: Context,
  name: string,
  classifier: Classifier<number>,
  beyond?: number,
): Work<RegionPicture> {
  const { view } = context.data;
  const count = classifier.classes.length;
  const margins = (queries: Rows) => inBatches(queries, (batch) => classifier.margins(batch).values, count);

  function* onALine(columns: number): Work<RegionPicture> {
    const x = spaced(view.xRange, columns);
    const queries = { values: Float64Array.from(x), dimensions: 1 };
    const scores = {
      values: yield* inBatches(queries, (batch) => classifier.scores(batch).values, count),
      dimensions: count,
    };
    return {
      grid: { xRange: view.xRange, yRange: view.yRange, columns, rows: 1, values: yield* margins(queries) },
      scores: classifier.classes.map((y) => ({ x, y: select(scores, undefined, [y]).values })),
    };
  }
  function* inThePlane(columns: number): Work<RegionPicture> {
    const { grid, queries } = gridQueries(view, columns, view.summary.mean, beyond);
    return { grid: { ...grid, values: yield* margins(queries) } };
  }
  const quick = classifier.mixtures.length > 0 || view.size <= 500;
  return view.y
    ? sharpening(context, name, [classifier], quick ? [44, 140] : [28, 64, 140], inThePlane)
    : sharpening(context, name, [classifier], [CURVE_POINTS / 3, CURVE_POINTS * 2], onALine);
}

export interface Score {
  /** The share of the test set that it gets wrong. */
  test?: number;
  truth?: { error: number; risk: number };
}

/** How a classifier does on points it has not seen, where there is a test set or a known truth. */
export function unseenScore({ data, memo }: Context, name: string, classifier: Classifier<number>): Score | undefined {
  const { test, truth } = data;
  return memo.later<Score>(name, [classifier], function* () {
    yield 0; // The picture comes first.
    if (test) return { test: (yield* classifier.errors(test.points, test.labels)) / test.labels.length };
    return { truth: truth && (yield* truth.risk(classifier)) };
  });
}

export function bayesRisk({ data: { truth, view }, memo }: Context, given?: number[]) {
  const losses = given && view.classes?.map((_, y) => given[y] ?? 1);
  return truth && memo.later("bayes risk", [losses], () => truth.bayesRisk(losses));
}
