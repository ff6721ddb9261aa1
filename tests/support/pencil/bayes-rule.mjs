import { firstShare, largest, total } from "./formulas.mjs";

/** The area of a corner of a triangular density of half-width w. It is similar to a half, whose area is ½. */
const corner = (base, w) => (base / w) ** 2 / 2;

export const pencil = {
  posterior: ({ a, b }) => a / (a + b),
  decision: ({ priors, densities, losses }) => 1 + largest(priors.map((p, y) => losses[y] * p * densities[y])),
  risk: ({ first, second, loss }) =>
    total(first.map((count, x) => Math.min(count, loss * second[x]))) / total([...first, ...second]),
  rare: {
    positive: ({ prior, alarm, hit }) => alarm + prior * (hit - alarm),
    posterior: ({ prior, hit }, { positive: [p] }) => (prior * hit) / p,
    loss: (_, { posterior: [p] }) => 1 / p - 1,
  },
  area: ({ low, peak, high, u, v }) => 1 - corner(u - low, peak - low) - corner(high - v, high - peak),
  threshold: {
    missed: ({ peaks, w, t }) => [corner(peaks[0] + w - t, w), corner(t - (peaks[1] - w), w)],
    risk: ({ priors, losses }, { missed }) => total(missed.map((p, y) => losses[y] * priors[y] * p)),
  },
  boundary({ peaks, w, priors, losses }) {
    const [a, b] = priors.map((p, y) => p * losses[y]);
    return [(a * peaks[1] + b * peaks[0]) / (a + b), (a * b) / ((a + b) * w)];
  },
};

export const slips = {
  posterior: { prior: ({ a, b, n1, n2 }) => firstShare([a / n1, b / n2]) },
  decision: { losses: ({ priors, densities }) => 1 + largest(priors.map((p, y) => p * densities[y])) },
  rare: { even: ({ alarm, hit }) => (alarm + hit) / 2, reversed: ({ hit }) => hit },
  area: { height: (n) => (n.peak - n.low) * pencil.area(n) },
  threshold: { named: (n) => pencil.threshold.missed(n).map((p) => 1 - p) },
  boundary: { densities: ({ peaks, w }) => [peaks[0] + w / 2, 0.5 / w] },
};
