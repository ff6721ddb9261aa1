import { clusters, mean, settled, total } from "./formulas.mjs";

export const pencil = {
  mean: ({ points, means }) => mean(clusters(points, means)[1]),
  error: ({ points, means }) => total(points.map((x) => Math.min(...means.map((m) => (x - m) ** 2)))),
  end: ({ points, means }) => settled(points, means)[1],
};

export const slips = {};
