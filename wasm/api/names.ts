import type { Cpp } from "./core.ts";

// The names that options take. A page can list them without loading the estimators.

export const FAMILIES = [
  "gaussian",
  "diagonal",
  "spherical",
  "shared",
  "laplace",
] as const satisfies Cpp.Mixture["family"][];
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
  "fisher",
  "mixture",
] as const satisfies Cpp.ClassifierOptions["method"][];
