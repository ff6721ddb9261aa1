import type { EmFrame, EmRun } from "#api/em.ts";
import { FAMILIES } from "#api/names.ts";
import { select } from "#api/points.ts";
import { columnsOf } from "../../base/data/columns.ts";
import type { Context, Outputs } from "../compute.ts";
import { familyOptions, type MixtureSettings } from "../settings/mixture.ts";
import { coordinates, featureNames, finishedStep, modelOf, pointColumns, ready, traceOf } from "./outputs.ts";

function componentNumbers({ weights, means, covariances, scales }: EmFrame, names: string[]): [string, number][] {
  return weights.flatMap((weight, j): [string, number][] => {
    const upperTriangle = (covariances?.[j] ?? []).flatMap((row, r) =>
      row.flatMap((value, c): [string, number][] =>
        c < r ? [] : [[row.length === 1 ? `variance ${j + 1}` : `covariance ${j + 1} (${r + 1}, ${c + 1})`, value]],
      ),
    );
    return [
      [`weight ${j + 1}`, weight],
      ...coordinates(`mean ${j + 1}`, names, means[j]),
      ...upperTriangle,
      ...coordinates(`scale ${j + 1}`, names, scales?.[j]),
    ];
  });
}

/** `plainEm` says that nothing is held fixed and nothing grows, which scikit-learn could not follow. */
export function mixtureOutputs(context: Context<MixtureSettings>, run: EmRun, plainEm: boolean): Outputs {
  const { sample, view } = context.data;
  const { family, trials, ridge } = familyOptions(context.settings, view);
  const { spread, hasTrials } = FAMILIES[family];
  const names = featureNames(context);
  // Where a variance is held at the floor, scikit-learn stops with an error instead.
  const repeatable =
    plainEm && spread === "covariances" && run.latest.stop !== null && run.latest.notes.length === 0 && sample.size > 1;
  return {
    *trace() {
      yield* finishedStep(context, run);
      return traceOf(run.frames, (frame) => [
        ["log-likelihood", frame.logLikelihood],
        ["BIC", frame.bic],
        ["change", frame.change],
        ["unexplained", frame.unexplained],
        ...componentNumbers(frame, names),
      ]);
    },
    *points() {
      const index = yield* finishedStep(context, run);
      // As on screen: an M-step keeps the responsibilities of the E-step before it.
      const g = yield* run.mixture(run.sharing(index)).slicedResponsibilities(sample);
      return [
        ...pointColumns(context),
        ...columnsOf(
          g,
          Array.from({ length: g.dimensions }, (_, j) => `responsibility ${j + 1}`),
        ),
      ];
    },
    *model() {
      const step = yield* finishedStep(context, run);
      return modelOf(context, {
        method: "em",
        family,
        ...(hasTrials && { trials }),
        ...(ridge > 0 && { ridge }),
        step,
        ...run.frames[step],
      });
    },
    script: repeatable
      ? ready(() => ({
          estimator: "GaussianMixture",
          family,
          ridge,
          names,
          points: select(sample),
          start: run.frames[0] as EmFrame,
          iterations: run.frames.filter(({ phase }) => phase === "maximize").length,
        }))
      : undefined,
  };
}
