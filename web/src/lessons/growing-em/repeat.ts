import { mixtureOutcome } from "../../lesson/repeat/mixture.ts";
import type { Repeatable } from "../../lesson/repeat/repeat.ts";
import { hasTruth, over, sampling } from "../../lesson/repeat/variations.ts";
import { growthOptions } from "./options.ts";
import type { OwnSettings } from "./settings.ts";

export default {
  variations: (_, data) => ({
    r: { ...over("r", [1.1, 100]), kind: "r", plotted: ["components"] },
    m0: {
      ...over("m0", [1, Math.max(10, Math.round(data.size / 2))], "whole-log"),
      kind: "m0",
      plotted: ["components"],
    },
    ...sampling(data, ["integrated squared error"], hasTruth(data)),
  }),
  *outcome(context) {
    const run = yield* context.lab.sliced.growingEm(context.data.sample, growthOptions(context));
    const { values, ...rest } = yield* mixtureOutcome(context, run);
    return { ...rest, values: { ...values, iterations: undefined, components: run.latest.weights.length } };
  },
} satisfies Repeatable<OwnSettings>;
