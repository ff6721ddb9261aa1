import type { Posterior } from "#api/bayesian-learning.ts";
import type { Mixture } from "#api/mixture.ts";
import { type Rows, rowAt, select } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import type { ShownData } from "../../base/data/view.ts";
import { at } from "../../base/lists.ts";
import { type Range, spaced, span, widen } from "../../base/range.ts";
import { mixtureCurves } from "../../lesson/compute/mixture.ts";
import { finishedStep } from "../../lesson/compute/outputs.ts";
import { bumpPlaces, type Curve, sharpening, slicedCurvesOf } from "../../lesson/compute/pictures.ts";
import { countedSteps, thinned } from "../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import type { Grid } from "../../plots/marks/grid.ts";
import { outputs } from "./outputs.ts";
import { filledIn, modelOf, type OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** The prior's range for as long as the posterior can be seen in it; then a closer view. */
function viewOf(prior: Range, [low = 0, high = 0]: number[]): Range {
  if (high - low < span(prior) / 8) return widen([low, high], 1.6);
  return low + high < 2 * prior[0] || low + high > 2 * prior[1]
    ? [Math.min(low, prior[0]), Math.max(high, prior[1])]
    : prior;
}

/** Nodes along a side of the picture, at first and in the end. A curve has four times as many. */
const SIDE = { coarse: 48, fine: 128 };

function* posteriorGrid(posterior: Posterior, prior: Range, side: number): Work<Grid & { isAveraged: boolean }> {
  const ranges = posterior.extent().map((extent) => viewOf(prior, extent));
  const [xRange = prior, yRange] = ranges;
  const times = yRange ? 1 : 4;
  // Two peaks can be far narrower than the view that holds them both, and would slip between its nodes.
  const isAveraged = ranges.some(
    (range, axis) => at(posterior.peakWidths, axis) < (2 * span(range)) / (times * SIDE.fine),
  );
  const [xs, ys] = [spaced(xRange, times * side), yRange ? spaced(yRange, side) : [0]];
  const { values } = yield* posterior.slicedDensity(xs, ys, isAveraged);
  return { xRange, yRange: yRange ?? [0, 1], columns: xs.length, rows: ys.length, values, isAveraged };
}

const column = (rows: Rows, j: number) => select(rows, undefined, [j]).values;

function* predictiveCurves(posterior: Posterior, view: ShownData, steps: number, peaks: number[]) {
  function* pack(queries: Rows) {
    const { terms, probabilities } = yield* posterior.slicedPredictive(queries);
    return Float64Array.from(
      Array.from(queries.values, (_, q) => [...rowAt(terms, q), Number(rowAt(probabilities, q)[0])]).flat(),
    );
  }
  const [first, second, probability] = (yield* slicedCurvesOf(view, steps, peaks, pack, 3)) as [Curve, Curve, Curve];
  return { x: first.x, terms: [first.y, second.y], probability: probability.y };
}

function likeliest(context: Own, mixture: Mixture, probe: number) {
  const { total, terms } = mixtureCurves(context, mixture);
  return {
    means: mixture.parameters.components.map(({ mean }) => at(mean, 0)),
    x: total.x,
    terms: terms.map(({ y }) => y),
    probability: column(mixture.responsibilities(total.x), 0),
    atProbe: mixture.working([probe]).responsibilities,
  };
}

export function* compute(context: Own) {
  const { lab, data, memo } = context;
  const settings = filledIn(context.settings, data.view);
  const model = modelOf(settings);
  const timeline = countedSteps(context, data.sample.size + 1, 1);
  const n = timeline.step;

  const run = memo.keep("run", [model], () => lab.bayesianLearning(data.sample, model));
  const posterior = yield* memo.need("posterior", [run, n], () => run.posteriorAfter(n));
  const reach = settings.spread * (settings.prior === "uniform" ? 1.06 : 3);
  const prior: Range = [settings.centre - reach, settings.centre + reach];
  const grid = yield* sharpening(context, "grid", [posterior], [SIDE.coarse, SIDE.fine], (side) =>
    posteriorGrid(posterior, prior, side),
  );
  // No curve is narrower than σ. One that is narrow peaks at a mean, or at a point that may be its class's only one.
  const { xRange } = data.view;
  const moments = posterior.moments();
  const means = moments.means.filter((mean) => mean > xRange[0] && mean < xRange[1]);
  const curves = yield* sharpening(context, "curves", [posterior], [30, 120], (count) => {
    const peaks = [...means, ...bumpPlaces(context, settings.sigma, count / 3, 0, n)];
    return predictiveCurves(posterior, data.view, count, settings.sigma < span(xRange) / 30 ? peaks : []);
  });
  const ml = n === 0 ? undefined : memo.later("maximum likelihood", [posterior], () => posterior.maximumLikelihood());
  const { terms, probabilities } = yield* memo.need("probe", [posterior, settings.probe], () =>
    posterior.slicedPredictive([settings.probe]),
  );

  memo.later("frames", [run], () => finishedStep(context, run));
  const history = thinned(context, run.frames);
  context.offer(outputs(context, run, posterior, model));
  return {
    timeline,
    newest: n === 0 ? undefined : rowAt(data.sample, n - 1),
    ...moments,
    grid,
    curves,
    atProbe: { terms: rowAt(terms, 0), probabilities: rowAt(probabilities, 0) },
    ml: ml && likeliest(context, ml, settings.probe),
    narrowing: { x: history.map(({ step }) => step), y: history.map(({ frame }) => at(frame.posteriorDeviations, 1)) },
  };
}
