import type { Work } from "#api/work.ts";
import { patch } from "../../base/settings/fields.ts";
import type { Context } from "../../lesson/compute.ts";
import { mixtureOutcome } from "../../lesson/repeat/mixture.ts";
import type { Outcome, Repeatable } from "../../lesson/repeat/repeat.ts";
import { bestOfStarts, OVER_STARTS, overK } from "../../lesson/repeat/starts.ts";
import { hasTruth, over, sampling } from "../../lesson/repeat/variations.ts";
import type { OwnSettings } from "./settings.ts";
import { runOptions, startNumber } from "./sound-start.ts";
import { elsewhere } from "./start.ts";

type Own = Context<OwnSettings>;

/** δ stops each run a little short of its optimum, so log-likelihoods this close, for each point, count as one. */
const TOLERANCE = 1e-4;

/** BIC compares mixtures that are each fitted freely. */
const NOTHING_GIVEN = { means: undefined, weights: undefined, covariances: undefined, fixed: undefined };

function* outcomeFrom(context: Own, start: number): Work<Outcome> {
  const { lab, data, memo } = context;
  const options = yield* runOptions(context, start);
  return yield* memo.need("outcome", [options, context.settings.repeat], function* () {
    const run = yield* lab.sliced.em(data.sample, options);
    const outcome = yield* mixtureOutcome(context, run);
    const { means, weights, covariances, scales, notes } = run.latest;
    if (outcome.fault || notes.length > 0 || !(covariances ?? scales)) return outcome;
    // δ can stop a run just short of a collapse, with a likelihood above that of any true fit.
    const onward = { ...options, start: { means, weights, covariances, scales } };
    return (yield* lab.sliced.collapses(data.sample, onward)) ? { ...outcome, fault: "collapsed" } : outcome;
  });
}

export default {
  variations: (settings, data) => ({
    start: {
      ...OVER_STARTS,
      patch: (start) => patch({ ...elsewhere(settings), start, step: "last" }),
      plotted: ["log-likelihood"],
      best: "greatest",
      tolerance: TOLERANCE * data.size,
    },
    k: {
      ...overK(data),
      kind: "components",
      patch: (k) => patch({ ...NOTHING_GIVEN, k, start: undefined, step: "last" }),
      plotted: ["BIC"],
      best: "least",
    },
    delta: { ...over("delta", [1e-8, 0.3]), kind: "delta", plotted: ["log-likelihood"] },
    ...sampling(data, ["integrated squared error"], hasTruth(data)),
  }),
  ignores: ["bound"],
  *outcome(context) {
    if (context.settings.repeat === "k") return yield* bestOfStarts("BIC", (start) => outcomeFrom(context, start));
    return yield* outcomeFrom(context, yield* startNumber(context));
  },
} satisfies Repeatable<OwnSettings>;
