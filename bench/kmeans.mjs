import { kmeans } from "ml-kmeans";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count, digits, flat } from "./data.mjs";
import { fastest, requireRight, timed, timedInPython } from "./measure.mjs";

const lab = await load();

/** scikit-learn has two algorithms, and either may be the faster. */
const inScikitLearn = (name, ...args) =>
  fastest(["lloyd", "elkan"].map((algorithm) => timedInPython(2, `clustering.${name}`, ...args, algorithm)));

for (const [m, d, k, per, target] of [
  [100_000, 2, 8, 50, 3],
  [30_000, 30, 25, 40, 1],
  [50_000, 9, 10, 40, 1],
  [200_000, 3, 5, 40, 1],
  [500, 4, 6, 8, 1],
]) {
  // With more means than clusters, a run goes on for long.
  const { points } = clusters(m, d, d === 2 ? k : Math.ceil(k / 2));
  const [rows, means] = [flat(points), points.slice(0, k)];
  const ended = () => lab.kmeans(rows, { start: { means }, maxIterations: per }).finish();
  requireRight(ended().iteration === per, "k-means stopped early");
  const ours = () => timed(3, () => ended().means);
  const work = `k-means iteration, m = ${count(m)}, k = ${k}, d = ${d}`;
  report(work, "scikit-learn", ours, () => inScikitLearn("kmeans", points, means, per), target, { per });
  if (d > 2) continue;
  const options = () => ({ initialization: structuredClone(means), maxIterations: per, tolerance: 0 });
  report(work, "ml-kmeans", ours, () => timed(1, () => kmeans(points, k, options()).centroids), 8, { per });
}

// The starts are random, so the two may end in different minima, of nearly the same squared error.
for (const [name, { points }, k] of [
  ["m = 20,000, k = 8, d = 6", clusters(20_000, 6, 8), 8],
  ["m = 300, k = 3, d = 2", clusters(300, 2, 3), 3],
  ["the digits, k = 10", digits, 10],
]) {
  const rows = flat(points);
  report(
    `k-means, best of ten starts, ${name}`,
    "scikit-learn",
    () => timed(2, () => [lab.kmeans(rows, { k }).finish().squaredError]),
    () => inScikitLearn("least_squared_error", points, k),
    1,
    { tolerance: 0.005 },
  );
}
