import { mean, responsibility, total } from "./formulas.mjs";

export const pencil = {
  share: (n) => responsibility(n, n.x),
  weight: (n) => mean(n.points.map((x) => responsibility(n, x))),
  mean: (n) => total(n.points.map((x) => x * responsibility(n, x))) / total(n.points.map((x) => responsibility(n, x))),
};

export const slips = {
  share: { weights: (n) => responsibility({ ...n, weights: [1, 1] }, n.x) },
  mean: { divisor: (n) => mean(n.points.map((x) => x * responsibility(n, x))) },
};
