import { anyNumber, list, ofData } from "../../settings/fields.ts";
import { windowFields } from "../shared/window.ts";

export const fields = {
  ...windowFields,
  /** The point at which the estimate is worked out. */
  probe: ofData(list(anyNumber)),
};
