import { byDistance, firstShare, labelled, mean, normal, total } from "./formulas.mjs";

/** At each point, the total of the triangular votes of those that `votes` admits. */
const heard = ({ first, second, h }, votes) =>
  labelled(first, second).map(
    (a, _, all) => total(all.filter((b) => votes(a, b)).map((b) => Math.max(0, h - Math.abs(a.x - b.x)))) / h,
  );

function edits(u, v) {
  if (u.length === 0 || v.length === 0) return u.length + v.length;
  const [restU, restV] = [u.slice(1), v.slice(1)];
  return Math.min(edits(restU, v) + 1, edits(u, restV) + 1, edits(restU, restV) + Number(u[0] !== v[0]));
}

export const pencil = {
  vote: ({ first, second, x, h }) =>
    firstShare([first, second].map((points) => total(points.map((p) => Math.max(0, 1 - Math.abs(p - x) / h))))),
  neighbours: ({ first, second, x, k }) =>
    byDistance(labelled(first, second), x)
      .slice(0, k)
      .filter(({ y }) => y === 1).length / k,
  errors: ({ first, second }) =>
    labelled(first, second).filter(({ x, y }, _, all) => byDistance(all, x)[1].y !== y).length,
  scores: ({ first, second, x, h, priors, losses }) =>
    [first, second].map((points, y) => losses[y] * priors[y] * mean(points.map((p) => normal(x, p, h * h)))),
  table: {
    own: (n) => heard(n, (a, b) => a.y === b.y && a.x !== b.x),
    other: (n) => heard(n, (a, b) => a.y !== b.y),
    errors: (_, { own, other }) => [0, 1].map((itself) => 6 - own.filter((w, i) => w + itself > other[i]).length),
  },
  junction({ points: [[x, y], ...others] }) {
    // Two perpendicular bisectors, by Cramer's rule.
    const [[a, b, e], [c, d, f]] = others.map(([u, v]) => [u - x, v - y, (u * u + v * v - x * x - y * y) / 2]);
    return [(e * d - b * f) / (a * d - b * c), (a * f - e * c) / (a * d - b * c)];
  },
  edit: ({ u, v }) => v.map((_, s) => edits(u, v.slice(0, s + 1))),
};

export const slips = {
  scores: { size: (n) => pencil.scores(n).map((score, y) => score * [2, 3][y]) },
  table: { itself: (n) => heard(n, (a, b) => a.y === b.y) },
  junction: { mean: ({ points }) => [0, 1].map((f) => mean(points.map((point) => point[f]))) },
  edit: {
    unshifted: ({ u, v }) =>
      v.map((_, s) => Math.abs(s + 1 - u.length) + u.filter((letter, r) => r <= s && letter !== v[r]).length),
  },
};
