import type { Settings } from "../../base/settings/common.ts";
import type { Context } from "../compute.ts";
import { clusterCount, type startFields } from "../settings/start.ts";

/** Raising k keeps the means there are and adds to them; lowering it drops the last. */
export function startingMeans({ lab, data, memo, settings }: Context<Settings<typeof startFields>>): number[][] {
  const k = clusterCount(settings);
  const given = settings.means?.slice(0, k) ?? [];
  if (given.length === k) return given;
  const scattered = memo.keep("scattered", [k, settings.start], () =>
    lab.figures.scatteredMeans(data.sample, k, settings.start),
  );
  const isFree = (mean: number[]) => !given.some((other) => other.join() === mean.join());
  return [...given, ...scattered.filter(isFree).slice(given.length - k)];
}
