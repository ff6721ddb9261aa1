import { firstShare, normal, precision, total } from "./formulas.mjs";

export const pencil = {
  mean: (n) => (n.centre / n.spread ** 2 + total(n.points) / n.sigma ** 2) / precision(n),
  deviation: (n) => precision(n) ** -0.5,
  predict: ({ centre, spread, x }) => firstShare([normal(x, 0, 1), normal(x, centre, 1 + spread ** 2)]),
};

export const slips = {
  deviation: { variance: (n) => 1 / precision(n) },
};
