// What the pencils of several lessons share.

export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const mean = (values) => total(values) / values.length;
export const scatter = (values) => total(values.map((x) => (x - mean(values)) ** 2));
export const normal = (x, centre, variance) =>
  Math.exp(-((x - centre) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
export const firstShare = (values) => values[0] / total(values);
export const largest = (values) => values.indexOf(Math.max(...values));
export const labelled = (first, second) => [...first.map((x) => ({ x, y: 1 })), ...second.map((x) => ({ x, y: 2 }))];
export const byDistance = (points, x) => points.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
export const pooled = ({ first, second }) => (scatter(first) + scatter(second)) / (first.length + second.length - 2);
export const testErrors = ({ testFirst, testSecond }, rule) =>
  labelled(testFirst, testSecond).filter(({ x, y }) => rule(x) !== y).length;
export const precision = ({ points, sigma, spread }) => 1 / spread ** 2 + points.length / sigma ** 2;
export const responsibility = ({ weights, means }, x) => firstShare(weights.map((w, j) => w * normal(x, means[j], 1)));

export const clusters = (points, means) =>
  means.map((_, j) => points.filter((x) => largest(means.map((m) => -Math.abs(x - m))) === j));

export function settled(points, means) {
  const next = clusters(points, means).map(mean);
  return next.every((m, j) => m === means[j]) ? means : settled(points, next);
}

export const oneGaussian = (points) => points.map((x) => normal(x, mean(points), scatter(points) / points.length));

export function unexplained({ points, r }) {
  const densities = oneGaussian(points);
  return densities.filter((p) => p < Math.max(...densities) / r).length;
}
