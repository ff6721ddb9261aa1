import { firstShare, largest, total } from "./formulas.mjs";

export const pencil = {
  posterior: ({ a, b }) => a / (a + b),
  decision: ({ priors, densities, losses }) => 1 + largest(priors.map((p, y) => losses[y] * p * densities[y])),
  risk: ({ first, second, loss }) =>
    total(first.map((count, x) => Math.min(count, loss * second[x]))) / total([...first, ...second]),
};

export const slips = {
  posterior: { prior: ({ a, b, n1, n2 }) => firstShare([a / n1, b / n2]) },
  decision: { losses: ({ priors, densities }) => 1 + largest(priors.map((p, y) => p * densities[y])) },
};
