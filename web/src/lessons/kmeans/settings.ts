import { flag, or } from "../../settings/fields.ts";
import { startFields } from "../shared/starting-means.ts";

export const fields = {
  ...startFields,
  /** Also run EM from where k-means ends. */
  "with-em": or(flag, false),
};
