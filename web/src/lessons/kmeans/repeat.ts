import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { patch } from "../../base/settings/fields.ts";
import { startingMeans } from "../../lesson/compute/starting-means.ts";
import type { Context } from "../../lesson/compute.ts";
import type { Outcome, Repeatable, Sketch } from "../../lesson/repeat/repeat.ts";
import { bestOfStarts, faultOf, OVER_STARTS, overK } from "../../lesson/repeat/starts.ts";
import { gridOver, wantsSketch } from "../../lesson/repeat/truth.ts";
import { isGenerated, sampling } from "../../lesson/repeat/variations.ts";
import { clusterCount } from "../../lesson/settings/start.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;

/** The means, over the true components: their contours at two deviations, or on a line their density. */
function sketchOf(context: Own, means: number[][]): Sketch | undefined {
  const { truth } = context.data;
  if (!truth || !wantsSketch(context)) return undefined;
  const { frame, xs } = gridOver(context, truth);
  const pooled = truth.pooled();
  const stroke = (places: number[][]) => ({ x: places.map((xy) => at(xy, 0)), y: places.map((xy) => xy[1] ?? 0) });
  const contours = () => Array.from({ length: pooled.size }, (_, j) => pooled.contour(j, 2));
  const known = frame.y
    ? contours().map((ring) => stroke([...ring, at(ring, 0)]))
    : [{ x: xs, y: [...pooled.density(xs)] }];
  return {
    shows: frame.y ? "means" : "meansOnALine",
    frame,
    estimate: means.map((mean) => ({ ...stroke([mean]), tone: 0 })),
    truth: known.map((curve) => ({ ...curve, tone: "ink" })),
  };
}

function* outcomeFrom(context: Own, start: number): Work<Outcome> {
  const { lab, data } = context;
  const run = yield* lab.sliced.kmeans(data.sample, { start: { means: yield* startingMeans(context, start) } });
  const end = yield* run.slicedFinish();
  return {
    values: { "squared error": end.squaredError, iterations: end.iteration },
    fault: faultOf(end),
    sketch: sketchOf(context, end.means),
  };
}

export default {
  variations: (settings, data) => ({
    start: {
      ...OVER_STARTS,
      patch: (start) => patch({ start, k: clusterCount(settings), means: undefined, step: "last" }),
      plotted: ["squared error"],
      best: "least",
      // The same clusters give the same error, but for rounding.
      tolerance: 1e-10 * data.size * Math.max(...data.summary.deviation) ** 2,
    },
    k: {
      ...overK(data),
      kind: "clusters",
      patch: (k) => patch({ k, means: undefined, start: undefined, step: "last" }),
      plotted: ["squared error"],
    },
    seed: sampling(data, ["squared error"], isGenerated(data)).seed,
  }),
  ignores: ["with-em"],
  outcome: (context) =>
    context.settings.repeat === "k"
      ? bestOfStarts("squared error", (start) => outcomeFrom(context, start))
      : outcomeFrom(context, context.settings.start ?? 1),
} satisfies Repeatable<OwnSettings>;
