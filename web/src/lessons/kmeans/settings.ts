import { flag, or } from "../../base/settings/fields.ts";
import { startFields } from "../../lesson/scene/starting-means.ts";

export const fields = {
  ...startFields,
  /** Also run EM from where k-means ends. */
  "with-em": or(flag, false),
};
