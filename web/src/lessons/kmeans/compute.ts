import type { KMeansRun } from "#api/kmeans.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { widen } from "../../base/range.ts";
import { type Landscape, landscapeAxis, rimPaths } from "../../lesson/compute/landscape.ts";
import { contoursOf, mixtureCurves } from "../../lesson/compute/mixture.ts";
import { selectedPoint } from "../../lesson/compute/pictures.ts";
import { startingMeans } from "../../lesson/compute/starting-means.ts";
import { follow, series, thinned } from "../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { outputs } from "./outputs.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** With more than two features the cells have no outline in the plotted plane. */
function cells({ lab, data }: Own, means: number[][]): number[][][] {
  const { axes, xRange, yRange, summary } = data.view;
  if (data.sample.dimensions > 2) return [];
  // On a line the plot's height is a density, which is at most a few over the deviation.
  const [left, right] = widen(xRange, 3);
  const [bottom, top] = axes.length === 2 ? widen(yRange, 3) : widen([0, 0], 1e3 / (summary.deviation[0] || 1));
  const inPlane = means.map((mean) => [mean[axes[0] ?? 0] ?? 0, mean[axes[1] ?? -1] ?? 0]);
  return lab.figures.cells(inPlane, [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ]);
}

function* landscape(context: Own): Work<Landscape> {
  const { lab, data } = context;
  const axis = landscapeAxis(context);
  const heights = yield* lab.sliced.squaredErrorLandscape(data.sample, axis);
  return { axis, heights, paths: yield* rimPaths(context, (means) => lab.kmeans(data.sample, { start: { means } })) };
}

function* continueWithEm(context: Own, kmeans: KMeansRun) {
  const { lab, data } = context;
  const delta = 1e-6;
  const run = lab.em(data.sample, { start: { means: kmeans.latest.means }, delta });
  while (run.advance()) yield 0;
  const mixture = run.mixture();
  const picture = data.view.y
    ? { contours: contoursOf(mixture.marginal(data.view.axes)) }
    : { curves: mixtureCurves(context, mixture) };
  return { frame: run.latest, delta, ...picture };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const start = startingMeans(context, settings.start ?? 1);
  const run = yield* memo.need("run", [start], () => lab.sliced.kmeans(data.sample, { start: { means: start } }));
  const { timeline, index, frame } = follow(context, run);

  const labels = memo.keep("labels", [run, index], () => run.labels(index));
  const selected = selectedPoint(context);
  const working = run.working(selected.index, index);
  const twoOnALine = start.length === 2 && data.sample.dimensions === 1;
  context.offer(outputs(context, run));
  return {
    timeline,
    frame,
    start,
    errorBefore: run.frames[index - 1]?.squaredError ?? frame.squaredError,
    labels: data.view.shown.map((i) => at(labels, i)),
    cells: cells(context, working.means),
    trail: thinned(context, run.frames, 0, index).map((entry) => entry.frame.means),
    errors: series(context, run.frames, ({ squaredError }) => squaredError),
    selected,
    working,
    landscape: twoOnALine ? memo.later("landscape", [], () => landscape(context)) : undefined,
    em: settings["with-em"] && frame.stop ? memo.later("em", [run], () => continueWithEm(context, run)) : undefined,
  };
}
