import { mean, normal, oneGaussian, scatter, total, unexplained } from "./formulas.mjs";

const centre = (points) => [0, 1].map((f) => mean(points.map((point) => point[f])));
const isLow = ({ densities, r }, i) => densities[i] < Math.max(...densities) / r;
const counts = ({ k, d }, matrix = (d * (d + 1)) / 2) =>
  [k * matrix, k * d, matrix].map((last) => k - 1 + k * d + last);
const bicOf = ({ d, m }, k, logLikelihood) => -2 * logLikelihood + counts({ k, d })[0] * Math.log(m);
const change = (n) => bicOf(n, n.k + 1, n.after) - bicOf(n, n.k, n.before);

export const pencil = {
  count: unexplained,
  weight: (n) => 1 - unexplained(n) / n.points.length,
  bic: ({ points }) => -2 * total(oneGaussian(points).map(Math.log)) + 2 * Math.log(points.length),
  round: {
    fit: ({ points }) => [mean(points), scatter(points) / points.length],
    threshold: ({ points, r }, { fit }) => Math.max(...points.map((x) => normal(x, ...fit))) / r,
    added({ points }, { fit, threshold }) {
      const u = points.filter((x) => normal(x, ...fit) < threshold[0]);
      return [u.length / points.length, mean(u), scatter(u) / u.length];
    },
  },
  place: (n) => centre(n.points.filter((_, i) => isLow(n, i))),
  edge: (n) => [n.mean + n.sigma * Math.sqrt(2 * Math.log(n.r)), normal(0, 0, n.sigma ** 2) / n.r],
  parameters: (n) => counts(n),
  guard: change,
};

export const slips = {
  round: { unbiased: ({ points }) => [mean(points), scatter(points) / (points.length - 1)] },
  place: { others: (n) => centre(n.points.filter((_, i) => !isLow(n, i))) },
  edge: { two: (n) => [n.mean + n.sigma * Math.sqrt(Math.log(n.r)), normal(0, 0, n.sigma ** 2) / Math.sqrt(n.r)] },
  parameters: { symmetric: (n) => counts(n, n.d ** 2) },
  guard: { sign: (n) => -change(n) },
};
