import type { FamilyOptions } from "#api/family.ts";
import type { Work } from "#api/work.ts";
import type { Settings } from "../../base/settings/common.ts";
import type { Context } from "../compute.ts";
import { clusterCount, type startFields } from "../settings/start.ts";

type Own = Context<Settings<typeof startFields>>;

/** The means that are given, and for the rest those of the random start with this number. */
export function* startingMeans({ lab, data, settings }: Own, start: number, family?: FamilyOptions): Work<number[][]> {
  // Raising k keeps the means there are and adds to them; lowering it drops the last.
  const k = clusterCount(settings);
  const given = settings.means?.slice(0, k) ?? [];
  if (given.length === k) return given;
  // Means that begin as one blur show the digits taking shape. A single digit each would only blur.
  const drawn = data.view.digits
    ? lab.figures.dealtMeans(data.sample, k, start, family)
    : yield* lab.sliced.scatteredMeans(data.sample, k, start, family);
  const isFree = (mean: number[]) => !given.some((other) => other.join() === mean.join());
  return [...given, ...drawn.filter(isFree).slice(given.length - k)];
}

/** The same for the run on screen, kept from one request to the next. */
export function keptStartingMeans(context: Own, start: number, family?: FamilyOptions): Work<number[][]> {
  const { memo, settings } = context;
  const inputs = [clusterCount(settings), settings.means, start, family];
  return memo.need("starting means", inputs, () => startingMeans(context, start, family));
}
