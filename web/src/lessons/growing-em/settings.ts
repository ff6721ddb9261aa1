import { flag, number, or, whole } from "../../base/settings/fields.ts";
import { mixtureFields } from "../../lesson/scene/mixture.ts";

export const fields = {
  ...mixtureFields(1e-3),
  r: or(number(1.01, 1e12), 3),
  m0: or(whole(1, 1_000_000), 10),
  guard: or(flag, true),
  "max-k": or(whole(1, 32), 12),
};
