import type { EmFrame, EmRun } from "#api/em.ts";
import type { Mixture } from "#api/mixture.ts";
import { FAMILIES } from "#api/names.ts";
import { at } from "../../base/lists.ts";
import type { Context, FactsOf } from "../compute.ts";
import { familyOptions, type MixtureSettings, mostCount } from "../settings/mixture.ts";
import { caughtPoints } from "./collapse.ts";
import { countBars, nearestProbabilities } from "./counts.ts";
import { repainted } from "./photo.ts";
import { CURVE_POINTS, gridQueries, placesAlong, selectedPoint, truthCurve } from "./pictures.ts";
import { series } from "./timeline.ts";
import { againstClasses } from "./verdicts.ts";

/** For each component of a mixture in the plane, its contours at one and two deviations. */
export function contoursOf(mixture: Mixture): number[][][][] {
  return Array.from({ length: mixture.size }, (_, j) => [1, 2].map((radius) => mixture.contour(j, radius)));
}

/** A narrow component would fall between evenly spaced points, so the means are sampled too. */
export function mixtureCurves({ data }: Context, mixture: Mixture) {
  const means = mixture.parameters.components.map(({ mean }) => at(mean, 0));
  const x = [...placesAlong(data.view, CURVE_POINTS), ...means].sort((a, b) => a - b);
  return { total: { x, y: mixture.density(x) }, terms: means.map((_, j) => ({ x, y: mixture.term(j).density(x) })) };
}

/** The density on the plot's axes. On a projection, only that of Gaussians has a formula. */
export function inThePlane({ data: { projection, view } }: Context, mixture: Mixture): Mixture | undefined {
  if (!projection) return mixture.marginal(view.axes);
  return FAMILIES[mixture.parameters.family.name].spread === "covariances"
    ? projection.projectGaussians(mixture)
    : undefined;
}

function picture(context: Context<MixtureSettings>, mixture: Mixture) {
  const { view } = context.data;
  const options = familyOptions(context.settings, view);
  const { counts } = FAMILIES[options.family];
  if (!view.y)
    return counts
      ? { bars: countBars(mixture, view.xRange, mostCount(options)) }
      : { curves: mixtureCurves(context, mixture) };
  const plane = inThePlane(context, mixture);
  // Bands of density would hide the colours of a photograph.
  if (!plane || view.photo) return { contours: plane && !counts ? contoursOf(plane) : [] };
  const { grid, queries } = gridQueries(view, mixture.size > 4 ? 56 : 72);
  const values = counts ? nearestProbabilities(plane, queries, mostCount(options)) : plane.density(queries);
  return { field: { ...grid, values }, contours: counts ? [] : contoursOf(plane) };
}

/** Each point's likeliest component, where there are classes to set that against or a photograph to repaint. */
function* likeliestComponents({ data, memo }: Context, run: EmRun, sharing: EmFrame) {
  const inputs = [run, run.frames.indexOf(sharing)];
  const find = () => run.mixture(sharing).slicedLikeliest(data.sample);
  if (data.view.photo) return yield* memo.need("likeliest", inputs, find);
  return data.labels && memo.later("likeliest", inputs, find);
}

/** What both EM lessons show of a frame. */
export function* mixtureFacts(context: Context<MixtureSettings>, run: EmRun, index: number) {
  const { memo, data } = context;
  const frame = run.frames[index] as EmFrame;
  const sharing = run.sharing(index);
  const shared = run.mixture(sharing);
  const selected = selectedPoint(context);
  const likeliest = yield* likeliestComponents(context, run, sharing);
  return {
    frame,
    before: run.frames[index - 1],
    ...(yield* memo.need("picture", [run, index, data.view], function* () {
      return {
        shares: yield* shared.slicedResponsibilities(data.shown),
        caught: yield* caughtPoints(context, run, index),
        ...picture(context, run.mixture(index)),
      };
    })),
    repainted: likeliest && repainted(context, frame.means, likeliest),
    againstClasses: likeliest && againstClasses(context, likeliest, frame.means.length),
    truth: truthCurve(context),
    selected,
    working: { ...shared.working(selected.at), weights: sharing.weights, means: sharing.means },
    likelihoods: series(context, run.frames, ({ logLikelihood }) => logLikelihood),
  };
}

export type MixtureFacts = FactsOf<(context: never) => ReturnType<typeof mixtureFacts>>;
