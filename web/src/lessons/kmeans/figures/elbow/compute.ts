import type { KMeansRun } from "#api/kmeans.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../../../base/lists.ts";
import { countedSteps } from "../../../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../../../lesson/compute.ts";
import { MOST_CLUSTERS, type OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** The best of ten runs for each k. An error of zero leaves no distinct point for a further mean. */
function* bestRuns({ lab, data }: Own): Work<KMeansRun[]> {
  const runs: KMeansRun[] = [];
  while (runs.length < MOST_CLUSTERS && runs.at(-1)?.latest.squaredError !== 0) {
    const run = yield* lab.sliced.kmeans(data.sample, { k: runs.length + 1 });
    yield* run.slicedFinish();
    runs.push(run);
  }
  return runs;
}

export function* compute(context: Own) {
  const { data, memo, settings } = context;
  const runs = yield* memo.need("runs", [], () => bestRuns(context));
  const run = at(runs, Math.min(settings.k, runs.length) - 1);
  const labels = yield* memo.need("labels", [run], () => run.slicedLabels(run.latest));
  return {
    timeline: countedSteps(context, 1),
    errors: runs.map(({ latest }) => latest.squaredError),
    means: run.latest.means,
    labels: data.view.shown.map((i) => at(labels, i)),
  };
}
