import type { Cpp } from "./core.ts";

// The names that options take. A page can list them without loading the estimators.

export type Family = Cpp.Mixture["family"]["name"];

interface FamilyTraits {
  /** What a start or a frame calls the spreads, if there are any. */
  spread?: "covariances" | "scales";
  /** Whether its points are whole numbers, so that φ is a probability. */
  counts?: boolean;
  hasTrials?: boolean;
}

export const FAMILIES: Record<Family, FamilyTraits> = {
  gaussian: { spread: "covariances" },
  diagonal: { spread: "covariances" },
  spherical: { spread: "covariances" },
  shared: { spread: "covariances" },
  laplace: { spread: "scales" },
  poisson: { counts: true },
  binomial: { counts: true, hasTrials: true },
};

export const namesOf = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

export const KERNELS = [
  "gaussian",
  "box",
  "triangular",
  "epanechnikov",
  "quartic",
] as const satisfies Cpp.WidthOptions["kernel"][];
export const METRICS = ["euclidean", "manhattan", "chebyshev"] as const satisfies Cpp.WidthOptions["metric"][];
export const SHAPES = [
  "separate",
  "overlapping",
  "stretched",
  "uneven",
  "moons",
  "outliers",
] as const satisfies Parameters<Cpp.MainModule["population"]>[0][];
export const METHODS = [
  "frequency",
  "parzen",
  "gaussian",
  "naive",
  "fisher",
  "mixture",
] as const satisfies Cpp.ClassifierOptions["method"][];
