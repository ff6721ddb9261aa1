import { firstShare, normal, precision, total } from "./formulas.mjs";

const belief = (n) => [
  (n.centre / n.spread ** 2 + total(n.points) / n.sigma ** 2) / precision(n),
  precision(n) ** -0.5,
];

function top(n) {
  const [c, s] = belief({ ...n, points: [n.x] });
  return [c, normal(c, c, s ** 2)];
}

function needed({ sigma, spread, goal }) {
  let count = 0;
  while ((1 / spread ** 2 + count / sigma ** 2) ** -0.5 >= goal) count++;
  return count;
}

function ratio({ points: [x, y], a, b }, [p, q]) {
  const factor = (point, mu) => p * normal(point, 0, 1) + q * normal(point, mu, 1);
  return (factor(x, a) * factor(y, a)) / (factor(x, b) * factor(y, b));
}

export const pencil = {
  mean: (n) => (n.centre / n.spread ** 2 + total(n.points) / n.sigma ** 2) / precision(n),
  deviation: (n) => precision(n) ** -0.5,
  predict: ({ centre, spread, x }) => firstShare([normal(x, 0, 1), normal(x, centre, 1 + spread ** 2)]),
  peak: top,
  readings: needed,
  next: { belief, density: ({ x, sigma }, { belief: [c, s] }) => normal(x, c, sigma ** 2 + s ** 2) },
  recursion: (n) => ratio(n, n.weights),
};

export const slips = {
  deviation: { variance: (n) => 1 / precision(n) },
  peak: { halfway: (n) => [(n.centre + n.x) / 2, top(n)[1]] },
  readings: { down: (n) => needed(n) - 1 },
  next: { plugIn: (n) => normal(n.x, belief(n)[0], n.sigma ** 2) },
  recursion: { labelled: (n) => ratio(n, [0, 1]) },
};
