import { byDistance, firstShare, labelled, mean, normal, scatter, testErrors } from "./formulas.mjs";

/** The values of each feature in each class. */
const columns = ({ first, second }) =>
  [first, second].flatMap((points) => [0, 1].map((f) => points.map((point) => point[f])));

export const pencil = {
  fisher: (n) => testErrors(n, (x) => (Math.abs(x - mean(n.first)) < Math.abs(x - mean(n.second)) ? 1 : 2)),
  nearest: (n) => testErrors(n, (x) => byDistance(labelled(n.first, n.second), x)[0].y),
  plugIn: ({ first, second, x }) =>
    firstShare([first, second].map((points) => normal(x, mean(points), scatter(points) / (points.length - 1)))),
  lowest: {
    bayes: ({ peaks, priors: [p, q] }) => [p * peaks[1] + q * peaks[0], (p * q) / 2],
    excess: ({ peaks, w, priors: [p, q], t }, { bayes }) =>
      (p * (peaks[1] - t) ** 2 + q * (t - peaks[0]) ** 2) / (2 * w * w) - bayes[1],
  },
  trust: {
    error: ({ size, mistakes }) => 100 * Math.sqrt((mistakes * (size - mistakes)) / size ** 3),
    interval: ({ size, mistakes }, { error: [se] }) => [-2, 2].map((count) => (100 * mistakes) / size + count * se),
    size: ({ size, target }, { error: [se] }) => (size * se * se) / (target * target),
  },
  naive: {
    variances: (n) => columns(n).map((values) => scatter(values) / 2),
    densities: (n, { variances }) => columns(n).map((values, j) => normal(n.x[j % 2], mean(values), variances[j])),
    posterior: ({ priors }, { densities }) =>
      firstShare(priors.map((p, y) => p * densities[2 * y] * densities[2 * y + 1])),
  },
  parameters: ({ c, d }) => [2 * c * d, c * d + (d * (d + 1)) / 2, (c * d * (d + 3)) / 2],
};

export const slips = {
  lowest: { middle: ({ peaks }) => [mean(peaks), 1 / 8] },
  trust: { share: (n) => pencil.trust.error(n) / 100 },
  naive: { divisor: (n) => columns(n).map((values) => scatter(values) / 3) },
  parameters: { square: ({ c, d }) => [2 * c * d, d * (c + d), c * d * (d + 1)] },
};
