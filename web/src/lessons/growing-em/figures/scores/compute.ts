import type { EmRun } from "#api/em.ts";
import { InputError } from "#api/errors.ts";
import type { FamilyOptions } from "#api/family.ts";
import type { Work } from "#api/work.ts";
import { mixtureFacts } from "../../../../lesson/compute/mixture.ts";
import { countedSteps } from "../../../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../../../lesson/compute.ts";
import { familyOptions } from "../../../../lesson/settings/mixture.ts";
import { YARDSTICK } from "../../yardstick.ts";
import { MOST_COMPONENTS, type OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** A finished run for k = 1, 2, …, as far as the sample has enough distinct points. */
function* fits({ lab, data }: Own, family: FamilyOptions): Work<EmRun[]> {
  const runs: EmRun[] = [];
  try {
    for (let k = 1; k <= MOST_COMPONENTS; k++) {
      const run = yield* lab.sliced.em(data.sample, { ...family, ...YARDSTICK, k });
      yield* run.slicedFinish();
      runs.push(run);
    }
  } catch (error) {
    if (runs.length === 0 || !(error instanceof InputError)) throw error;
  }
  return runs;
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const family = familyOptions(settings, data.view);
  const runs = yield* memo.need("fits", [family], () => fits(context, family));
  const run = runs[Math.min(settings.k, runs.length) - 1] as EmRun;
  return {
    timeline: countedSteps(context, 1),
    ...(yield* mixtureFacts(context, run, run.frames.length - 1)),
    parameters: lab.figures.freeParameters(run.mixture()),
    scores: runs.flatMap(({ latest: { stop, logLikelihood, bic } }, n) =>
      stop === "collapsed" ? [] : [{ k: n + 1, logLikelihood, bic }],
    ),
  };
}
