import { oneGaussian, total, unexplained } from "./formulas.mjs";

export const pencil = {
  count: unexplained,
  weight: (n) => 1 - unexplained(n) / n.points.length,
  bic: ({ points }) => -2 * total(oneGaussian(points).map(Math.log)) + 2 * Math.log(points.length),
};

export const slips = {};
