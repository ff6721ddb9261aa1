import { firstShare, mean, normal, responsibility, total } from "./formulas.mjs";

const weighted = (values, g) => total(values.map((x, i) => g[i] * x)) / total(g);
const spread = (points, g, centre) =>
  weighted(
    points.map((x) => (x - centre) ** 2),
    g,
  );
const centre = (points, g) =>
  [0, 1].map((f) =>
    weighted(
      points.map((point) => point[f]),
      g,
    ),
  );
const column = ({ points, weights }, density) =>
  points.map((x) => firstShare(weights.map((w, j) => w * density(x, j))));
const gaussianShares = (n) => column(n, (x, j) => normal(x, n.means[j], n.variances[j]));
// The factorial is the same in both terms.
const poissonShares = (n) => column(n, (x, j) => n.means[j] ** x * Math.exp(-n.means[j]));

export const pencil = {
  share: (n) => responsibility(n, n.x),
  weight: (n) => mean(n.points.map((x) => responsibility(n, x))),
  mean: (n) => total(n.points.map((x) => x * responsibility(n, x))) / total(n.points.map((x) => responsibility(n, x))),
  place: ({ points, shares }) => centre(points, shares),
  iteration: {
    shares: gaussianShares,
    weight: (_, { shares }) => mean(shares),
    mean: ({ points }, { shares }) => weighted(points, shares),
    variance: ({ points }, { shares, mean: [mu] }) => spread(points, shares, mu),
  },
  bound: ({ shares, terms }) => [Math.log(total(terms)), total(shares.map((g, j) => g * Math.log(terms[j] / g)))],
  poisson: { shares: poissonShares, rate: ({ points }, { shares }) => weighted(points, shares) },
};

export const slips = {
  share: { weights: (n) => responsibility({ ...n, weights: [1, 1] }, n.x) },
  mean: { divisor: (n) => mean(n.points.map((x) => x * responsibility(n, x))) },
  place: {
    hard: ({ points, shares }) =>
      centre(
        points,
        shares.map((g) => (g > 0.5 ? 1 : 0)),
      ),
  },
  iteration: {
    heights: (n) => column(n, (x, j) => Math.exp(-((x - n.means[j]) ** 2) / (2 * n.variances[j]))),
    oldMean: (n) => spread(n.points, gaussianShares(n), n.means[0]),
  },
  bound: {
    undivided: ({ shares, terms }) => [Math.log(total(terms)), total(shares.map((g, j) => g * Math.log(terms[j])))],
  },
  poisson: { weights: (n) => poissonShares({ ...n, weights: [1, 1] }) },
};
