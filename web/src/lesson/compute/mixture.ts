import type { EmFrame, EmRun } from "#api/em.ts";
import type { Mixture } from "#api/mixture.ts";
import { at } from "../../base/lists.ts";
import { spaced } from "../../base/range.ts";
import type { Context } from "../compute.ts";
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

function picture(context: Context, mixture: Mixture) {
  const { view } = context.data;
  if (!view.y) return { curves: mixtureCurves(context, mixture) };
  const plane = mixture.marginal(view.axes);
  const { grid, queries } = gridQueries(view, mixture.size > 4 ? 56 : 72);
  return { field: { ...grid, values: plane.density(queries) }, contours: contoursOf(plane) };
}

/** What both EM lessons show of a frame. */
export function mixtureFacts(context: Context, run: EmRun, index: number) {
  const { memo, data } = context;
  const frame = run.frames[index] as EmFrame;
  // An M-step moves the components and leaves the responsibilities as the E-step before it set them.
  const shared = run.mixture(frame.phase === "maximize" ? index - 1 : index);
  const selected = selectedPoint(context);
  return {
    frame,
    before: run.frames[index - 1],
    ...memo.keep("picture", [run, index], () => ({
      shares: shared.responsibilities(data.shown),
      ...picture(context, run.mixture(index)),
    })),
    truth: truthCurve(context),
    selected,
    working: { ...shared.working(selected.at), weights: shared.parameters.weights },
    likelihoods: series(context, run.frames, ({ logLikelihood }) => logLikelihood),
  };
}

export type MixtureFacts = ReturnType<typeof mixtureFacts>;
