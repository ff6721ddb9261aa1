import { largest, mean, scatter, total } from "./formulas.mjs";

/** Widens the window a step at a time, until k points are inside it or on its edge. */
function widened({ x, points, k }, d) {
  let h = 0;
  while (points.filter((point) => point.slice(0, d).every((value, f) => Math.abs(value - x[f]) <= h)).length < k) h++;
  return h;
}

const separation = ({ squares, m }, d) => pencil.cost({ gap: Math.sqrt(total(squares.slice(0, d))), d, m });

export const pencil = {
  spread: ({ values, d }) => {
    // From the central moments of one feature: a term has the mean 2 m₂ and the variance 2 m₄ + 2 m₂².
    const [second, fourth] = [2, 4].map((power) => mean(values.map((x) => (x - mean(values)) ** power)));
    return Math.sqrt(d * (2 * fourth + 2 * second ** 2)) / (d * 2 * second);
  },
  window: ({ m, d, k }) => Math.exp((Math.log(k) - Math.log(m)) / d),
  cost: ({ gap, d, m }) => gap / Math.sqrt(1 + (4 * d) / (m * gap ** 2)),
  pairs: {
    squares: ({ points }) =>
      points.flatMap((a, i) => points.slice(i + 1).map((b) => total(a.map((value, f) => (value - b[f]) ** 2)))),
    spread: (_, { squares }) => Math.sqrt(scatter(squares) / 6) / mean(squares),
    features: ({ target }, { spread: [r] }) => ((r * Math.sqrt(3)) / target) ** 2,
  },
  reach: (n) => [1, 2, 4].map((d) => widened(n, d)),
  feature: {
    costs: ({ m, d }) => [8 / m, (4 * (d + 1)) / m],
    gains: ({ gap }, { costs }) => costs.map((cost) => gap * gap - cost),
  },
  peak(n) {
    const values = n.squares.map((_, f) => separation(n, f + 1));
    return [largest(values) + 1, Math.max(...values)];
  },
};

export const slips = {
  spread: { root: (n) => pencil.spread(n) / Math.sqrt(n.d) },
  window: { line: ({ m, k }) => k / m },
  cost: { free: ({ gap }) => gap, half: (n) => pencil.cost({ ...n, m: n.m / 2 }) },
  pairs: { root: (n) => pencil.pairs.squares(n).map(Math.sqrt) },
  reach: { side: (n) => pencil.reach(n).map((h) => 2 * h) },
  feature: { all: ({ m, d }) => [4 * d, d * (d + 3)].map((count) => (2 * count) / m) },
  peak: { all: (n) => [7, separation(n, 7)] },
};
