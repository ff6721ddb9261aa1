import type { EmOptions, EmStart } from "#api/em.ts";
import { FAMILIES } from "#api/names.ts";
import { toLists } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import { startingMeans } from "../../lesson/compute/starting-means.ts";
import type { Context } from "../../lesson/compute.ts";
import { familyOf, familyOptions, mixtureFields } from "../../lesson/settings/mixture.ts";
import { clusterCount } from "../../lesson/settings/start.ts";
import type { OwnSettings } from "./settings.ts";
import { elsewhere, givenSpreads, givenWeights, STARTS_TRIED } from "./start.ts";

type Own = Context<OwnSettings>;

/** On a sample of up to this many values, the first few starts are tried before anything is shown. */
const QUICK = { values: 1500, starts: 8 };

function startOf({ settings, data }: Own, means: number[][]): EmStart {
  const { dimensions } = data.sample;
  const { family } = familyOptions(settings, data.view);
  const rows = givenSpreads(settings, dimensions);
  const spreads =
    FAMILIES[family].spread === "scales"
      ? { scales: rows }
      : { covariances: rows?.map((row) => toLists({ values: Float64Array.from(row), dimensions })) };
  return { means, weights: givenWeights(settings), ...spreads };
}

/** The run that the settings describe, with any means that they lack from the random start with this number. */
export function* runOptions(context: Own, number: number, findMeans = startingMeans): Work<EmOptions> {
  const { settings, data } = context;
  const options = familyOptions(settings, data.view);
  const means = yield* findMeans(context, number, { family: options.family, trials: options.trials });
  return {
    ...options,
    delta: settings.delta,
    fixed: settings.fixed,
    start: startOf(context, means),
  };
}

/** The first random start, counting from `first`, that does not collapse. Null if none of those tried will do. */
function* firstSound(context: Own, first: number, count = STARTS_TRIED): Work<number | null> {
  for (let number = first; number < first + count; number++) {
    if (!(yield* context.lab.sliced.collapses(context.data.sample, yield* runOptions(context, number)))) return number;
    yield (number - first) / count;
  }
  return null;
}

/** All that a search depends on. */
const inputsOf = ({ data, settings }: Own) => {
  const { delta, means, weights, covariances, fixed } = settings;
  return [familyOptions(settings, data.view), clusterCount(settings), delta, means, weights, covariances, fixed];
};

/**
 * The number of the random start: the one that is given, or else the first that does not collapse. That is judged at
 * the default δ and with no ridge, so that neither slider moves the start.
 */
export function* startNumber(context: Own): Work<number> {
  const { memo, data, settings } = context;
  const hasAllMeans = (settings.means?.length ?? 0) >= clusterCount(settings);
  // Pictures open with a ridge, because without one every start collapses.
  const cannotHelp = !FAMILIES[familyOf(settings)].spread || data.view.digits || data.view.photo;
  if (settings.start || hasAllMeans || cannotHelp) return settings.start ?? 1;

  const plain = { ...context, settings: { ...settings, delta: mixtureFields.delta.fallback, ridge: 0 } };
  const inputs = inputsOf(plain);
  const quick = data.sample.values.length <= QUICK.values ? QUICK.starts : 0;
  const early = yield* memo.need("early start", inputs, () => firstSound(plain, 1, quick));
  return early ?? memo.later("late start", inputs, () => firstSound(plain, 1 + quick, STARTS_TRIED - quick)) ?? 1;
}

/** After a collapse: a later start that would not collapse, null if none is found, and undefined until that is known. */
export function otherStart(context: Own, present: number): number | null | undefined {
  const afresh = { ...context, settings: { ...context.settings, ...elsewhere(context.settings) } };
  return context.memo.later("other start", [...inputsOf(afresh), present], () => firstSound(afresh, present + 1));
}
