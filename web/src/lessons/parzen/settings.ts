import { anyNumber, list, ofData } from "../../base/settings/fields.ts";
import { windowFields } from "../../lesson/scene/window.ts";

export const fields = {
  ...windowFields,
  /** The point at which the estimate is worked out. */
  probe: ofData(list(anyNumber)),
};
