import { byDistance, firstShare, labelled, mean, normal, scatter, testErrors } from "./formulas.mjs";

export const pencil = {
  fisher: (n) => testErrors(n, (x) => (Math.abs(x - mean(n.first)) < Math.abs(x - mean(n.second)) ? 1 : 2)),
  nearest: (n) => testErrors(n, (x) => byDistance(labelled(n.first, n.second), x)[0].y),
  plugIn: ({ first, second, x }) =>
    firstShare([first, second].map((points) => normal(x, mean(points), scatter(points) / (points.length - 1)))),
};

export const slips = {};
