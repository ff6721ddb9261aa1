import { anyNumber, ofData } from "../../base/settings/fields.ts";
import { stakesFields } from "../../lesson/scene/priors-and-losses.ts";

export const fields = {
  ...stakesFields,
  /** The reader's own rule: one class below this, another above. */
  threshold: ofData(anyNumber),
  /** The value whose arithmetic is shown. By default, that of the newest observation. */
  x: ofData(anyNumber),
};
