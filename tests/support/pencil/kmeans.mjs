import { clusters, mean, scatter, settled, total } from "./formulas.mjs";

const along = (points, f) => points.map((point) => point[f]);
const centre = (points) => [0, 1].map((f) => mean(along(points, f)));
const squared = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
const about = (points, place) => total(points.map((point) => squared(point, place)));
const nearer = (points, own, other) => points.filter((point) => squared(point, own) < squared(point, other));
const errorOf = (groups, means) => total(groups.flatMap((group, j) => group.map((x) => (x - means[j]) ** 2)));

function standardised({ first, second }, variances) {
  const scaled = (group) => group.map((point) => point.map((value, f) => value / Math.sqrt(variances[f])));
  return total([first, second].map(scaled).map((group) => about(group, centre(group))));
}

export const pencil = {
  mean: ({ points, means }) => mean(clusters(points, means)[1]),
  error: ({ points, means }) => total(points.map((x) => Math.min(...means.map((m) => (x - m) ** 2)))),
  end: ({ points, means }) => settled(points, means)[1],
  place: ({ points, means: [first, second] }) => centre(nearer(points, second, first)),
  iteration: {
    means: ({ points, means }) => clusters(points, means).map(mean),
    updated: (n, { means }) => errorOf(clusters(n.points, n.means), means),
    assigned: ({ points }, { means }) => errorOf(clusters(points, means), means),
  },
  gain: (n) => about(n.points, n.mean) - about(n.points, centre(n.points)),
  units: {
    variances: ({ first, second }) => [0, 1].map((f) => scatter(along([...first, ...second], f)) / 4),
    error: (n, { variances }) => standardised(n, variances),
  },
};

export const slips = {
  place: { other: ({ points, means: [first, second] }) => centre(nearer(points, first, second)) },
  iteration: { oldMeans: ({ points, means }) => errorOf(clusters(points, means), means) },
  gain: { count: (n) => squared(n.mean, centre(n.points)) },
  units: { raw: (n) => standardised(n, [1, 1]) },
};
