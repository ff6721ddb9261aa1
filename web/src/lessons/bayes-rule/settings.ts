import type { Settings } from "../../base/settings/common.ts";
import { anyNumber, inUnits } from "../../base/settings/fields.ts";
import type { Rules } from "../../base/settings/rules.ts";
import { priorAndLossFields } from "../../lesson/settings/priors-and-losses.ts";

export const fields = {
  ...priorAndLossFields,
  /** The reader's own rule: one class below this, another above. */
  threshold: inUnits(anyNumber),
  /** The value whose arithmetic is shown. By default, that of the newest observation. */
  x: inUnits(anyNumber),
};

export type OwnSettings = Settings<typeof fields>;

export default {
  fields,
  defaultData: "coins",
  needsClasses: true,
  oneFeature: true,
} satisfies Rules<OwnSettings>;
