import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { judgeCount, windowOf } from "../../lesson/compute/window.ts";
import type { Context } from "../../lesson/compute.ts";
import type { Outcome, Repeatable } from "../../lesson/repeat/repeat.ts";
import { densityOutcome } from "../../lesson/repeat/truth.ts";
import { hasTruth, sampling } from "../../lesson/repeat/variations.ts";
import { overNeighbours, overWidths } from "../../lesson/repeat/window.ts";
import type { OwnSettings } from "./settings.ts";

function* widthOutcome({ lab, data: { sample, truth }, settings }: Context<OwnSettings>): Work<Outcome> {
  const { kernel, metric } = settings;
  const h = at(settings.h, 0);
  if (truth) {
    const { squaredBias, variance, error } = lab.repeatFigures.biasVariance(truth, {
      m: sample.size,
      h,
      kernel,
      metric,
    });
    return { values: { "mean integrated squared error": error, "squared bias": squaredBias, variance } };
  }
  const judge = { kernel, metric, mostPoints: judgeCount(sample.size) };
  const [score] = yield* lab.sliced.leaveOneOutLikelihoods(sample, [h], judge);
  return { values: { "leave-one-out log-likelihood": score } };
}

export default {
  variations: (_, data) => ({
    h: {
      // Its bias and variance are read where they cross, and wider windows would need a finer lattice.
      ...overWidths(data, [3, 0.5]),
      ...(hasTruth(data)
        ? {
            kind: "biasAndVariance",
            plotted: ["mean integrated squared error", "squared bias", "variance"],
            best: "least",
          }
        : { kind: "widthByLikelihood", plotted: ["leave-one-out log-likelihood"], best: "greatest" }),
    },
    ...sampling(data, ["integrated squared error"], hasTruth(data)),
    k: { ...overNeighbours(data), plotted: ["integrated squared error"], lacksData: !hasTruth(data) },
  }),
  ignores: ["probe"],
  *outcome(context) {
    if (context.settings.repeat === "h") return yield* widthOutcome(context);
    const estimate = yield* context.lab.sliced.parzen(context.data.sample, yield* windowOf(context));
    return yield* densityOutcome(context, (queries) => estimate.density(queries));
  },
} satisfies Repeatable<OwnSettings>;
