import { mean, pooled, scatter } from "./formulas.mjs";

export const pencil = {
  variance: ({ points }) => scatter(points) / (points.length - 1),
  pooled: pooled,
  beta: (n) =>
    Math.log((n.loss * n.first.length) / (n.first.length + n.second.length)) - mean(n.first) ** 2 / (2 * pooled(n)),
};

export const slips = {
  variance: { divisor: ({ points }) => scatter(points) / points.length },
  pooled: { divisor: ({ first, second }) => (scatter(first) + scatter(second)) / 5 },
};
