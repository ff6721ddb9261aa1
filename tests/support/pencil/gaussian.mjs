import { mean, pooled, scatter, total } from "./formulas.mjs";

function covariance(points, divisor) {
  const [x, y] = [0, 1].map((f) => points.map((point) => point[f]));
  const products = total(x.map((value, i) => (value - mean(x)) * (y[i] - mean(y))));
  return [scatter(x), products, scatter(y)].map((sum) => sum / divisor);
}

/** The right-hand end of the longer axis, or with a sign of −1 the shorter. */
function tip({ sigma: [[a, b], [, c]], mean: [x, y] }, sign) {
  const eigenvalue = (a + c + sign * Math.sqrt((a + c) ** 2 - 4 * (a * c - b * b))) / 2;
  const slope = (eigenvalue - a) / b;
  const across = Math.sqrt(eigenvalue / (1 + slope ** 2));
  return [x + across, y + slope * across];
}

function mahalanobis({ sigma: [[a, b], [, c]], mean: centre, x }, determinant, sign = -1) {
  const [u, v] = [x[0] - centre[0], x[1] - centre[1]];
  return (c * u * u + sign * 2 * b * u * v + a * v * v) / determinant;
}

const determinantOf = ({ sigma: [[a, b], [, c]] }) => a * c - b * b;

const logScores = ({ first, second, x }, charge = 0.5) =>
  [first, second].map((own) => {
    const variance = scatter(own) / (own.length - 1);
    return Math.log(own.length / 5) - charge * Math.log(variance) - (x - mean(own)) ** 2 / (2 * variance);
  });

const midpoint = ({ first, second }) => (mean(first) + mean(second)) / 2;

export const pencil = {
  variance: ({ points }) => scatter(points) / (points.length - 1),
  pooled: pooled,
  beta: (n) =>
    Math.log((n.loss * n.first.length) / (n.first.length + n.second.length)) - mean(n.first) ** 2 / (2 * pooled(n)),
  covariance: ({ points }) => covariance(points, points.length - 1),
  axis: (n) => tip(n, 1),
  density: {
    determinant: determinantOf,
    distance: (n, { determinant }) => mahalanobis(n, determinant[0]),
    density: (_, { determinant, distance }) => Math.exp(-distance[0] / 2) / (2 * Math.PI * Math.sqrt(determinant[0])),
  },
  scores: (n) => logScores(n),
  boundary: (n) => midpoint(n) + (pooled(n) * Math.log(3 / (2 * n.loss))) / (mean(n.second) - mean(n.first)),
};

export const slips = {
  variance: { divisor: ({ points }) => scatter(points) / points.length },
  pooled: { divisor: ({ first, second }) => (scatter(first) + scatter(second)) / 5 },
  covariance: { divisor: ({ points }) => covariance(points, points.length) },
  axis: { shorter: (n) => tip(n, -1) },
  density: { signs: (n) => mahalanobis(n, determinantOf(n), 1) },
  scores: { determinant: (n) => logScores(n, 0) },
  boundary: { midpoint },
};
