import { mean } from "./formulas.mjs";

export const pencil = {
  box: ({ points, x, h }) => points.filter((p) => Math.abs(p - x) < h).length / (2 * h * points.length),
  kernel: ({ points, x, h }) => mean(points.map((p) => Math.max(0, 0.75 * (1 - ((p - x) / h) ** 2)))) / h,
  variable: ({ points, x, k }) => k / (2 * points.length * points.map((p) => Math.abs(p - x)).sort((a, b) => a - b)[k]),
};

export const slips = {
  box: {
    edge: ({ points, x, h }) => points.filter((p) => Math.abs(p - x) <= h).length / (2 * h * points.length),
  },
};
