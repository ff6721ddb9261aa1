import type { Classifier, ClassifierOptions } from "#api/classifier.ts";
import { InputError } from "#api/errors.ts";
import type { Rows } from "#api/points.ts";
import { inBatches, type Work } from "#api/work.ts";
import type { Labelled } from "../../base/data/dataset.ts";
import type { ShownData } from "../../base/data/view.ts";
import { at, gapsOf } from "../../base/lists.ts";
import { spaced } from "../../base/range.ts";
import type { Grid } from "../../plots/marks/grid.ts";
import type { Context } from "../compute.ts";
import { lossesOf } from "../settings/priors-and-losses.ts";
import { readsOf } from "./outputs.ts";
import { bumpPlaces, CURVE_POINTS, type Curve, curvesOf, gridQueries, sharpening } from "./pictures.ts";
import { judge, type Verdicts } from "./verdicts.ts";

export interface RegionPicture {
  grid: Grid;
  /** On a line: λ P(y) p(x|y) for each class. */
  scores?: Curve[];
}

export const labelsOf = ({ data }: Context) => data.labels as Int32Array;

/** That a sample is too small for a model may be one of the things to see, and so no error. */
export function* tryToTrain(
  { lab }: Context,
  { points, labels }: Labelled,
  options: ClassifierOptions<number>,
): Work<Classifier<number> | "too small"> {
  try {
    return yield* lab.sliced.classifier(points, labels, options);
  } catch (error) {
    if (error instanceof InputError && (error.code === "class-too-small" || error.code === "too-few-points"))
      return "too small";
    throw error;
  }
}

/**
 * Moves each query to the nearest values that the plotted features take, if those are within half their least gap.
 * A count of frequencies is undecided anywhere else, so the nodes of a grid would miss all its answers.
 */
function snapping({ axes, subsample, ...view }: ShownData): (queries: Rows) => Rows {
  const { x, y } = subsample ?? view;
  const lattices = axes.map((axis, n) => {
    const values = [...new Set([x, y][n])].sort((a, b) => a - b);
    return { axis, values, reach: Math.min(...gapsOf(values)) / 2 };
  });
  return ({ values: given, dimensions }) => {
    const snapped = given.slice();
    for (const { axis, values, reach } of lattices) {
      const nearest = new Map<number, number>();
      for (let n = axis; n < snapped.length; n += dimensions) {
        const place = at(given, n);
        const target = nearest.get(place) ?? values.find((value) => Math.abs(value - place) <= reach) ?? place;
        nearest.set(place, target);
        snapped[n] = target;
      }
    }
    return { values: snapped, dimensions };
  };
}

/** Where a classifier gives each answer. That must depend on nothing but the place in the plot. */
export function regions(
  context: Context,
  name: string,
  classifier: Classifier<number>,
  { beyond, counts = false }: { beyond?: number; counts?: boolean } = {},
): Work<RegionPicture> {
  const { view } = context.data;
  const count = classifier.classes.length;
  const place = counts ? snapping(view) : (queries: Rows) => queries;
  const reads = readsOf(context, classifier);
  const margins = (queries: Rows) =>
    inBatches(place(queries), (batch) => classifier.margins(batch).values, count, { reads });

  function* onALine(columns: number): Work<RegionPicture> {
    const { xRange, yRange } = view.zoomed ?? view;
    const queries = { values: Float64Array.from(spaced(xRange, columns)), dimensions: 1 };
    const means = classifier.mixtures.flatMap(({ parameters }) => parameters.components.flatMap(({ mean }) => mean));
    const peaks = means.length > 0 ? means : bumpPlaces(context, Math.min(...[classifier.h ?? 0].flat()), 3 * columns);
    return {
      grid: { xRange, yRange, columns, rows: 1, values: yield* margins(queries) },
      scores: yield* curvesOf(view, columns, peaks, (batch) => classifier.scores(place(batch)).values, count),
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

export type AnswerPicture = Partial<RegionPicture> & {
  /** For each point that is drawn. */
  answers?: Int32Array;
};

/**
 * With more features than axes, points at one place of the plot can get different answers, and a slice of the regions
 * would put many in the wrong colour. So each point shows its own answer instead.
 */
export function* answerPicture(
  context: Context,
  name: string,
  classifier: Classifier<number>,
  options?: Parameters<typeof regions>[3],
): Work<AnswerPicture> {
  const { memo, data } = context;
  if (data.sample.dimensions <= 2) return yield* regions(context, name, classifier, options);
  const answers = () => classifier.answers(data.shown);
  const inputs = [classifier, data.view];
  // Fitted densities answer at once, so their colours need not flicker in a drag.
  const isQuick = classifier.mixtures.length > 0 || data.view.size <= 500;
  return {
    answers: isQuick
      ? yield* memo.need(`${name}, answers`, inputs, answers)
      : memo.later(`${name}, answers`, inputs, answers),
  };
}

export interface Score {
  /** How it does on the test set. */
  verdicts?: Verdicts;
  /** The share of the test set that it gets wrong. */
  test?: number;
  truth?: { error: number; risk: number };
}

/** How a classifier does on points it has not seen, where there is a test set or a known truth. */
export function unseenScore(context: Context, name: string, classifier: Classifier<number>): Score | undefined {
  const { test, truth } = context.data;
  return context.memo.later<Score>(name, [classifier], function* () {
    yield 0; // The picture comes first.
    const verdicts = test && (yield* judge(context, classifier, test));
    if (verdicts) return { verdicts, test: verdicts.errors / verdicts.size };
    return { truth: truth && (yield* truth.risk(classifier)) };
  });
}

export function bayesRisk({ data: { truth, view }, memo }: Context, given?: number[]) {
  const losses = lossesOf(view, given);
  return truth && memo.later("bayes risk", [losses], () => truth.bayesRisk(losses));
}
