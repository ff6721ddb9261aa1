import type { EmFrame, EmRun } from "#api/em.ts";
import type { Mixture } from "#api/mixture.ts";
import { FAMILIES } from "#api/names.ts";
import { at } from "../../base/lists.ts";
import { spaced } from "../../base/range.ts";
import type { Context } from "../compute.ts";
import { familyOptions, type MixtureSettings, mostCount } from "../settings/mixture.ts";
import { caughtPoints } from "./collapse.ts";
import { countBars, nearestProbabilities } from "./counts.ts";
import { CURVE_POINTS, gridQueries, selectedPoint, truthCurve } from "./pictures.ts";
import { series } from "./timeline.ts";

/** For each component of a mixture in the plane, its contours at one and two deviations. */
export function contoursOf(mixture: Mixture): number[][][][] {
  return Array.from({ length: mixture.size }, (_, j) => [1, 2].map((radius) => mixture.contour(j, radius)));
}

/** A narrow component would fall between evenly spaced points, so the means are sampled too. */
export function mixtureCurves({ data }: Context, mixture: Mixture) {
  const means = mixture.parameters.components.map(({ mean }) => at(mean, 0));
  const x = [...spaced(data.view.xRange, CURVE_POINTS), ...means].sort((a, b) => a - b);
  return { total: { x, y: mixture.density(x) }, terms: means.map((_, j) => ({ x, y: mixture.term(j).density(x) })) };
}

function picture(context: Context<MixtureSettings>, mixture: Mixture) {
  const { view } = context.data;
  const options = familyOptions(context.settings, view);
  const { counts } = FAMILIES[options.family];
  if (!view.y)
    return counts
      ? { bars: countBars(mixture, view.xRange, mostCount(options)) }
      : { curves: mixtureCurves(context, mixture) };
  const plane = mixture.marginal(view.axes);
  const { grid, queries } = gridQueries(view, mixture.size > 4 ? 56 : 72);
  const values = counts ? nearestProbabilities(plane, queries, mostCount(options)) : plane.density(queries);
  return { field: { ...grid, values }, contours: counts ? [] : contoursOf(plane) };
}

/** What both EM lessons show of a frame. */
export function mixtureFacts(context: Context<MixtureSettings>, run: EmRun, index: number) {
  const { memo, data } = context;
  const frame = run.frames[index] as EmFrame;
  const sharing = run.sharing(index);
  const shared = run.mixture(sharing);
  const selected = selectedPoint(context);
  return {
    frame,
    before: run.frames[index - 1],
    ...memo.keep("picture", [run, index], () => ({
      shares: shared.responsibilities(data.shown),
      caught: caughtPoints(context, run, index),
      ...picture(context, run.mixture(index)),
    })),
    truth: truthCurve(context),
    selected,
    working: { ...shared.working(selected.at), weights: sharing.weights, means: sharing.means },
    likelihoods: series(context, run.frames, ({ logLikelihood }) => logLikelihood),
  };
}

export type MixtureFacts = ReturnType<typeof mixtureFacts>;
