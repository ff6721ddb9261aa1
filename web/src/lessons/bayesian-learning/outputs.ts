import type { BayesianLearningOptions, BayesianLearningRun, Posterior } from "#api/bayesian-learning.ts";
import { columnsOf } from "../../base/data/columns.ts";
import { at } from "../../base/lists.ts";
import { finishedStep, modelOf, pointColumns, ready, traceOf } from "../../lesson/compute/outputs.ts";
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
      yield* finishedStep(context, run);
      // There may be a million frames, so the columns are made one by one.
      const { frames } = run;
      const columns = traceOf(frames, () => []);
      columns.push({
        name: "observation",
        values: frames.map(({ iteration }) => sample.values[iteration - 1] ?? null),
      });
      for (const j of model.means.keys()) {
        yield 1;
        columns.push(
          { name: `mean ${j + 1}`, values: frames.map(({ posteriorMeans }) => at(posteriorMeans, j)) },
          { name: `deviation ${j + 1}`, values: frames.map(({ posteriorDeviations }) => at(posteriorDeviations, j)) },
        );
      }
      return columns;
    },
    *points() {
      const { probabilities } = yield* posterior.slicedPredictive(sample);
      return [...pointColumns(context), ...columnsOf(probabilities, ["P(1)", "P(2)"])];
    },
    model: ready(() => modelOf(context, { method: "bayesian-learning", ...model, posterior: posterior.moments() })),
  };
}
