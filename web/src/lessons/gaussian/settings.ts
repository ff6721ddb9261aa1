import { choice, number, or } from "../../base/settings/fields.ts";
import { stakesFields } from "../../lesson/scene/priors-and-losses.ts";

export const STAGES = ["means", "covariances", "boundary", "outliers", "refit"] as const;

export const fields = {
  ...stakesFields,
  method: or(choice(["gaussian", "fisher"]), "gaussian"),
  /** A point this many times less dense than the densest of its class is an outlier. */
  ratio: or(number(1.01, 1e100), 100),
};
