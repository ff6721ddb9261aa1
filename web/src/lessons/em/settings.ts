import { choice, flag, list, number, numberRows, ofData, or } from "../../base/settings/fields.ts";
import type { Settings } from "../../lesson/lesson.ts";
import { mixtureFields } from "../../lesson/scene/mixture.ts";
import { clusterCount, startFields } from "../../lesson/scene/starting-means.ts";

export const fields = {
  ...startFields,
  ...mixtureFields(1e-3),
  /** Draw the lower bound under the likelihood. */
  bound: or(flag, false),
  weights: ofData(list(number(1e-300, 1))),
  /** A row for each component: its covariance matrix line by line, or its Laplace scales. */
  covariances: ofData(numberRows),
  fixed: ofData(or(list(choice(["weights", "means", "covariances"])), [])),
};

/** Whether the likelihood depends on just two numbers, and so can be drawn whole. */
export function hasLandscape(settings: Settings<typeof fields>, dimensions: number): boolean {
  return dimensions === 1 && clusterCount(settings) === 2 && settings.fixed.toSorted().join() === "covariances,weights";
}
