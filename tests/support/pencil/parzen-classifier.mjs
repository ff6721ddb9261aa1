import { byDistance, firstShare, labelled, total } from "./formulas.mjs";

export const pencil = {
  vote: ({ first, second, x, h }) =>
    firstShare([first, second].map((points) => total(points.map((p) => Math.max(0, 1 - Math.abs(p - x) / h))))),
  neighbours: ({ first, second, x, k }) =>
    byDistance(labelled(first, second), x)
      .slice(0, k)
      .filter(({ y }) => y === 1).length / k,
  errors: ({ first, second }) =>
    labelled(first, second).filter(({ x, y }, _, all) => byDistance(all, x)[1].y !== y).length,
};

export const slips = {};
