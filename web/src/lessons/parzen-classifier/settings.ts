import type { Settings } from "../../base/settings/common.ts";
import type { Rules } from "../../base/settings/rules.ts";
import { priorAndLossFields } from "../../lesson/settings/priors-and-losses.ts";
import { windowFields, windowKind } from "../../lesson/settings/window.ts";

export const fields = { ...windowFields, ...priorAndLossFields };

export type OwnSettings = Settings<typeof fields>;

export default {
  fields,
  defaultData: "ripley",
  needsClasses: true,
  measuresDistance: (settings) => windowKind(settings) !== "per-feature",
  openings: { iris: { features: "3,4" } },
} satisfies Rules<OwnSettings>;
