import type { LeaveOneOutOptions } from "#api/leave-one-out.ts";
import { windowOf } from "../../lesson/compute/window.ts";
import type { Context } from "../../lesson/compute.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import type { OwnSettings } from "./settings.ts";
import { distancesOf, stringWindow } from "./strings/compute.ts";

/** The points, or the distances among strings, and the window: as a classifier takes it, and as a lone candidate. */
export function* optionsOf(context: Context<OwnSettings>) {
  const { sample, strings, view } = context.data;
  const points = strings ? yield* distancesOf(context, strings) : sample;
  const { h, k, ...shape } = strings ? stringWindow(context) : yield* windowOf(context, true);
  const common = { ...shape, ...classOptions(view, context.settings) };
  const chosen: LeaveOneOutOptions<number> = {
    ...common,
    ...(k ? { k: [k] } : typeof h === "number" ? { h: [h] } : { h: [1], widths: h }),
  };
  return { points, h, k, shape, common, chosen, rule: { method: "parzen" as const, ...common, h, k } };
}
