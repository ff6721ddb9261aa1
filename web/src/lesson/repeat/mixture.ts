import type { EmRun } from "#api/em.ts";
import type { Work } from "#api/work.ts";
import type { Context } from "../compute.ts";
import type { Outcome } from "./repeat.ts";
import { faultOf } from "./starts.ts";
import { densityOutcome, variesSample } from "./truth.ts";

/** How a run of EM ends. It is set against the truth where the sample is what varies. */
export function* mixtureOutcome(context: Context, run: EmRun): Work<Outcome> {
  const end = yield* run.slicedFinish();
  const values = { "log-likelihood": end.logLikelihood, BIC: end.bic, iterations: end.iteration };
  const fault = faultOf(end);
  if (fault === "collapsed" || !variesSample(context)) return { values, fault };
  const mixture = run.mixture();
  const against = yield* densityOutcome(context, (queries) => mixture.density(queries));
  return { ...against, values: { ...against.values, ...values }, fault };
}
