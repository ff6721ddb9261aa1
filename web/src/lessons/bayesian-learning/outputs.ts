import type { BayesianLearningOptions, BayesianLearningRun, Posterior } from "#api/bayesian-learning.ts";
import { columnsOf } from "../../base/data/columns.ts";
import { finished, modelOf, pointColumns, ready, traceOf } from "../../lesson/compute/outputs.ts";
import type { Context, Outputs } from "../../lesson/compute.ts";

export function outputs(
  context: Context,
  run: BayesianLearningRun,
  posterior: Posterior,
  model: BayesianLearningOptions,
): Outputs {
  const { sample } = context.data;
  return {
    *trace() {
      yield* finished(context, run);
      return traceOf(run.frames, ({ iteration, posteriorMeans, posteriorDeviations }) => [
        ["observation", sample.values[iteration - 1] ?? null],
        ...posteriorMeans.flatMap((mean, j): [string, number | undefined][] => [
          [`mean ${j + 1}`, mean],
          [`deviation ${j + 1}`, posteriorDeviations[j]],
        ]),
      ]);
    },
    *points() {
      const { probabilities } = yield* posterior.slicedPredictive(sample);
      return [...pointColumns(context), ...columnsOf(probabilities, ["P(1)", "P(2)"])];
    },
    model: ready(() => modelOf(context, { method: "bayesian-learning", ...model, posterior: posterior.moments() })),
  };
}
