import { select } from "#api/points.ts";
import { at } from "../../../../base/lists.ts";
import { cornersOf, spaced, widen } from "../../../../base/range.ts";
import { keptStartingMeans } from "../../../../lesson/compute/starting-means.ts";
import { countedSteps } from "../../../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../../../lesson/compute.ts";
import { clusterCount } from "../../../../lesson/settings/start.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** A point with a responsibility above this counts as belonging to one component. */
const LEVEL = 0.99;

/** The cells of k-means, which have an outline only in the plane. */
function cells({ lab, data }: Own, means: number[][]): number[][][] {
  const { axes, xRange, yRange } = data.view;
  if (data.sample.dimensions !== 2) return [];
  const plotted = means.map((mean) => axes.map((axis) => at(mean, axis)));
  return lab.figures.cells(plotted, cornersOf(widen(xRange, 20), widen(yRange, 20)));
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const k = Math.min(3, Math.max(2, clusterCount(settings)));
  const means = yield* keptStartingMeans({ ...context, settings: { ...settings, k } }, settings.start ?? 1);
  const features = [...Array(data.sample.dimensions).keys()];
  const covariance = features.map((row) => features.map((column) => (row === column ? settings.sigma ** 2 : 0)));
  const run = lab.em(data.sample, {
    start: { means, weights: means.map(() => 1 / k), covariances: means.map(() => covariance) },
    fixed: ["weights", "covariances"],
    maxIterations: 1,
  });
  const soft = run.finish();
  const hard = memo.keep("update", [means], () =>
    lab.kmeans(data.sample, { start: { means }, maxIterations: 1 }).finish(),
  );
  // A mean with no points has no average to move to.
  const isComparable = soft.stop !== "collapsed" && !hard.notes.some(({ code }) => code === "empty-cluster");

  const mixture = run.mixture(0);
  const g = mixture.responsibilities(data.sample);
  const places = spaced([-0.5, 1.5], 401);
  const line = lab.mixtureFigures.alongLine(at(means, 0), at(means, 1), places);
  return {
    timeline: countedSteps(context, 1),
    means,
    cells: cells(context, means),
    shares: select(g, data.view.shown),
    profile: { x: places, y: select(mixture.responsibilities(line), undefined, [0]).values },
    level: LEVEL,
    decided: lab.mixtureFigures.countDecided(g, LEVEL),
    updates: isComparable
      ? { soft: soft.means, hard: hard.means, distance: lab.mixtureFigures.largestDistance(soft.means, hard.means) }
      : undefined,
  };
}
