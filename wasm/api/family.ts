import * as v from "valibot";
import type { Cpp } from "./core.ts";
import { FAMILIES, type Family, namesOf } from "./names.ts";
import { oneOf, real, refuseOption, whole } from "./options.ts";

export interface FamilyOptions {
  family?: Family;
  /** For `binomial`: the number of trials that each count is out of. */
  trials?: number;
  /** Added to the diagonal of every covariance as it is estimated. */
  ridge?: number;
}

// A family is made as it crosses into the C++, where nothing can catch an error. So its ranges are checked here.
export const ridge = v.optional(
  v.pipe(real, v.minValue(0, "must not be negative"), v.maxValue(1e300, "must not exceed 1e300")),
  0,
);

export const familyShape = {
  family: v.optional(oneOf(namesOf(FAMILIES)), "gaussian"),
  trials: v.optional(v.pipe(whole, v.minValue(1, "must be at least 1")), 1),
  ridge,
};

/** The family as the C++ takes it. */
export function familyOf({ family, trials, ridge }: Required<FamilyOptions>): Cpp.Mixture["family"] {
  if (ridge > 0 && FAMILIES[family].spread !== "covariances")
    refuseOption("ridge", `is added to a covariance, and the ${family} family has none`);
  if (trials > 1 && !FAMILIES[family].hasTrials) refuseOption("trials", `has no meaning in the ${family} family`);
  return { name: family, ridge, trials };
}
