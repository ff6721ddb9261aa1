import { mean } from "./formulas.mjs";

export const pencil = {
  spread: ({ values, d }) => {
    // From the central moments of one feature: a term has the mean 2 m₂ and the variance 2 m₄ + 2 m₂².
    const [second, fourth] = [2, 4].map((power) => mean(values.map((x) => (x - mean(values)) ** power)));
    return Math.sqrt(d * (2 * fourth + 2 * second ** 2)) / (d * 2 * second);
  },
  window: ({ m, d, k }) => Math.exp((Math.log(k) - Math.log(m)) / d),
  cost: ({ gap, d, m }) => gap / Math.sqrt(1 + (4 * d) / (m * gap ** 2)),
};

export const slips = {
  spread: { root: (n) => pencil.spread(n) / Math.sqrt(n.d) },
  window: { line: ({ m, k }) => k / m },
  cost: { free: ({ gap }) => gap, half: (n) => pencil.cost({ ...n, m: n.m / 2 }) },
};
