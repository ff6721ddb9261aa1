import { at } from "../../base/lists.ts";
import { span } from "../../base/range.ts";
import type { Repeatable } from "../../lesson/repeat/repeat.ts";
import { slicedDensityOutcome, variesSample } from "../../lesson/repeat/truth.ts";
import { hasTruth, over, sampling } from "../../lesson/repeat/variations.ts";
import { filledIn, modelOf, type OwnSettings } from "./settings.ts";

export default {
  variations(_, data) {
    const width = span(data.xRange);
    return {
      spread: { ...over("spread", [width / 100, 2 * width]), kind: "spread", plotted: ["posterior mean"] },
      sigma: { ...over("sigma", [width / 50, width / 2]), kind: "sigma", plotted: ["posterior deviation"] },
      // Each point takes a pass over the whole posterior.
      ...sampling(data, ["integrated squared error"], hasTruth(data), { most: 1000 }),
    };
  },
  ignores: ["probe"],
  *outcome(context) {
    const { lab, data, settings } = context;
    const run = lab.bayesianLearning(data.sample, modelOf(filledIn(settings, data.view)));
    const posterior = yield* run.posteriorAfter(data.sample.size);
    const { means, deviations } = posterior.moments();
    const belief = { "posterior mean": at(means, 1), "posterior deviation": at(deviations, 1) };
    if (!variesSample(context)) return { values: belief };
    const { values, sketch } = yield* slicedDensityOutcome(context, function* (x) {
      return (yield* posterior.slicedPredictive(x)).logDensity.map(Math.exp);
    });
    return { values: { ...values, ...belief }, sketch };
  },
} satisfies Repeatable<OwnSettings>;
