import type { KMeansFrame, KMeansRun } from "#api/kmeans.ts";
import { select } from "#api/points.ts";
import {
  coordinates,
  featureNames,
  finishedStep,
  modelOf,
  pointColumns,
  ready,
  traceOf,
} from "../../lesson/compute/outputs.ts";
import type { Context, Outputs } from "../../lesson/compute.ts";

export function outputs(context: Context, run: KMeansRun): Outputs {
  const names = featureNames(context);
  // scikit-learn refills an empty cluster by a rule of its own.
  const repeatable = run.latest.stop === "converged" && run.frames.every(({ notes }) => notes.length === 0);
  return {
    *trace() {
      yield* finishedStep(context, run);
      return traceOf(run.frames, ({ squaredError, counts, means }) => [
        ["squared error", squaredError],
        ...means.flatMap((mean, j): [string, number | undefined][] => [
          [`count ${j + 1}`, counts[j]],
          ...coordinates(`mean ${j + 1}`, names, mean),
        ]),
      ]);
    },
    *points() {
      const labels = yield* run.slicedLabels(yield* finishedStep(context, run));
      return [...pointColumns(context), { name: "cluster", values: labels.map((j) => j + 1) }];
    },
    *model() {
      const step = yield* finishedStep(context, run);
      return modelOf(context, { method: "kmeans", step, ...run.frames[step] });
    },
    script: repeatable
      ? ready(() => ({
          estimator: "KMeans",
          names,
          points: select(context.data.sample),
          start: run.frames[0] as KMeansFrame,
          iterations: run.latest.iteration,
        }))
      : undefined,
  };
}
