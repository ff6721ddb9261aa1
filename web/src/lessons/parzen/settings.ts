import type { Settings } from "../../base/settings/common.ts";
import { anyNumber, inUnits, list } from "../../base/settings/fields.ts";
import type { Rules } from "../../base/settings/rules.ts";
import { windowFields, windowKind } from "../../lesson/settings/window.ts";

export const fields = {
  ...windowFields,
  /** The point at which the estimate is worked out. */
  probe: inUnits(list(anyNumber)),
};

export type OwnSettings = Settings<typeof fields>;

export default {
  fields,
  defaultData: "duda-hart",
  measuresDistance: (settings) => windowKind(settings) !== "per-feature",
} satisfies Rules<OwnSettings>;
