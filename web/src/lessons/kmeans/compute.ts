import type { KMeansRun } from "#api/kmeans.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { cornersOf, widen } from "../../base/range.ts";
import { type Landscape, landscapeAxis, rimPaths } from "../../lesson/compute/landscape.ts";
import { contoursOf, inThePlane, mixtureCurves } from "../../lesson/compute/mixture.ts";
import { pictureOutput, repainted } from "../../lesson/compute/photo.ts";
import { selectedPoint } from "../../lesson/compute/pictures.ts";
import { keptStartingMeans } from "../../lesson/compute/starting-means.ts";
import { follow, series, thinned } from "../../lesson/compute/timeline.ts";
import { againstClasses } from "../../lesson/compute/verdicts.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { outputs } from "./outputs.ts";
import type { OwnSettings } from "./settings.ts";
import { continuesWithEm } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** With more than two features the cells have no outline in the plotted plane. */
function cells({ lab, data }: Own, means: number[][], tallest = 0): number[][][] {
  const { axes, xRange, yRange, summary } = data.view;
  if (data.sample.dimensions > 2) return [];
  // On a line the plot's height is a density, which is at most a few over the deviation, or a term of the error.
  const reach = Math.max(1e3 / (summary.deviation[0] || 1), 3 * tallest);
  const inPlane = means.map((mean) => [mean[axes[0] ?? 0] ?? 0, mean[axes[1] ?? -1] ?? 0]);
  return lab.figures.cells(
    inPlane,
    cornersOf(widen(xRange, 3), axes.length === 2 ? widen(yRange, 3) : [-reach, reach]),
  );
}

/** So few points on a line have no histogram, which leaves room for each one's term of the error. */
const MOST_WITH_TERMS = 9;

/** The terms of the squared error at this step, and the largest of them or of those at the start, for a steady scale. */
function errorTerms({ lab, data }: Own, run: KMeansRun, index: number) {
  if (data.sample.dimensions > 1 || data.view.size > MOST_WITH_TERMS) return undefined;
  const termsAt = (step: number) => {
    // An update keeps the distances of its assignment, so those to the new means come from a run that starts there.
    const fromHere = lab.kmeans(data.sample, { start: { means: at(run.frames, step).means } });
    const labels = run.labels(step);
    return Array.from(data.view.shown, (i) => at(fromHere.working(i, 0).squaredDistances, at(labels, i)));
  };
  const values = termsAt(index);
  return { values, largest: Math.max(...values, ...termsAt(0)) };
}

function* landscape(context: Own): Work<Landscape> {
  const { lab, data } = context;
  const axis = landscapeAxis(context);
  const heights = yield* lab.sliced.squaredErrorLandscape(data.sample, axis);
  return {
    axis,
    heights,
    paths: yield* rimPaths(context, (means) => lab.sliced.kmeans(data.sample, { start: { means } })),
  };
}

function continuedWithEm(context: Own, kmeans: KMeansRun) {
  const { lab, data, memo } = context;
  const delta = 1e-6;
  const run = memo.later("em", [kmeans], function* () {
    const em = yield* lab.sliced.em(data.sample, { start: { means: kmeans.latest.means }, delta });
    yield* em.slicedFinish();
    return em;
  });
  if (!run) return undefined;
  const plane = data.view.y && inThePlane(context, run.mixture());
  const picture = plane ? { contours: contoursOf(plane) } : { curves: mixtureCurves(context, run.mixture()) };
  return { frame: run.latest, delta, ...picture };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const start = yield* keptStartingMeans(context, settings.start ?? 1);
  const run = yield* memo.need("run", [start], () => lab.sliced.kmeans(data.sample, { start: { means: start } }));
  const { timeline, index, frame } = follow(context, run);

  const labels = yield* memo.need("labels", [run, index], () => run.slicedLabels(index));
  const selected = selectedPoint(context);
  const working = run.working(selected.index, index);
  const terms = errorTerms(context, run, index);
  const twoOnALine = start.length === 2 && data.sample.dimensions === 1;
  const picture = repainted(context, frame.means, labels);
  context.offer({ ...outputs(context, run), ...pictureOutput(picture) });
  return {
    timeline,
    frame,
    start,
    errorBefore: run.frames[index - 1]?.squaredError ?? frame.squaredError,
    labels: data.view.shown.map((i) => at(labels, i)),
    cells: cells(context, working.means, terms?.largest),
    trail: thinned(context, run.frames, 0, index).map((entry) => entry.frame.means),
    errors: series(context, run.frames, ({ squaredError }) => squaredError),
    terms,
    repainted: picture,
    againstClasses: memo.keep("against classes", [labels], () => againstClasses(context, labels, start.length)),
    selected,
    working,
    landscape: twoOnALine ? memo.later("landscape", [], () => landscape(context)) : undefined,
    em: settings["with-em"] && frame.stop && continuesWithEm(data.view) ? continuedWithEm(context, run) : undefined,
  };
}
