import { largest, mean } from "./formulas.mjs";

const triangular = (points, h, x) => mean(points.map((p) => Math.max(0, h - Math.abs(p - x)))) / h ** 2;

const inWindows = ({ points, x, h }) =>
  [Math.hypot, (a, b) => a + b, Math.max].map(
    (distance) => points.filter(([a, b]) => distance(Math.abs(a - x[0]), Math.abs(b - x[1])) < h).length,
  );

export const pencil = {
  box: ({ points, x, h }) => points.filter((p) => Math.abs(p - x) < h).length / (2 * h * points.length),
  kernel: ({ points, x, h }) => mean(points.map((p) => Math.max(0, 0.75 * (1 - ((p - x) / h) ** 2)))) / h,
  variable: ({ points, x, k }) => k / (2 * points.length * points.map((p) => Math.abs(p - x)).sort((a, b) => a - b)[k]),
  histogram({ points, width, origins, x }) {
    const count = (a) => points.filter((p) => Math.floor((p - a) / width) === Math.floor((x - a) / width)).length;
    return origins.map((a) => count(a) / (points.length * width));
  },
  peak({ points, h }) {
    // Every corner of the estimate is at a whole number.
    const heights = Array.from({ length: 30 }, (_, x) => triangular(points, h, x));
    return [largest(heights), Math.max(...heights)];
  },
  leaveOneOut: {
    densities: ({ points, h }) =>
      points.map((x) =>
        triangular(
          points.filter((p) => p !== x),
          h,
          x,
        ),
      ),
    criterion: (_, { densities }) => Math.log(densities.reduce((product, p) => product * p)),
  },
  metrics: (n) => inWindows(n).map((count, j) => count / (n.points.length * [Math.PI, 2, 4][j] * n.h ** 2)),
};

export const slips = {
  box: {
    edge: ({ points, x, h }) => points.filter((p) => Math.abs(p - x) <= h).length / (2 * h * points.length),
  },
  histogram: { width: (n) => pencil.histogram(n).map((p) => p * n.width) },
  peak: { hill: (n) => [pencil.peak(n)[0], 1 / (n.points.length * n.h)] },
  leaveOneOut: { itself: ({ points, h }) => points.map((x) => triangular(points, h, x)) },
  metrics: { line: (n) => inWindows(n).map((count) => count / (2 * n.h * n.points.length)) },
};
