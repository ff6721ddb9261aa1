import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, emStart, flat, timed, timedInPython } from "./measure.mjs";

const lab = await load();
const count = (value) => value.toLocaleString("en");

for (const [family, m, d, k, per] of [
  ["poisson", 1000, 1, 2, 500],
  ["poisson", 100_000, 3, 5, 20],
  ["binomial", 20_000, 64, 10, 20],
]) {
  const toCount = (x) => (family === "poisson" ? Math.round(Math.exp(1 + x / 2)) : Number(x > 0));
  const points = clusters(m, d, k).points.map((point) => point.map(toCount));
  const [rows, means] = [flat(points), points.slice(0, k).map((point, j) => point.map((x) => 0.25 + x / 2 + j / 100))];
  const options = { family, start: { means }, maxIterations: per, delta: 1e-300 };
  report(
    `${family === "poisson" ? "Poisson" : "Bernoulli"} EM iteration, m = ${count(m)}, k = ${k}, d = ${d}`,
    "NumPy",
    () => timed(3, () => lab.em(rows, options).finish().means),
    () => timedInPython(2, "count_em", points, means, per, family),
    1,
    { per },
  );
}

{
  const [per, ridge] = [5, 0.1];
  const { points } = clusters(4000, 128, 3);
  const [rows, start] = [flat(points), emStart(points.slice(0, 3))];
  report(
    "EM iteration with a ridge, m = 4,000, k = 3, d = 128",
    "scikit-learn",
    () => timed(2, () => lab.em(rows, { start, ridge, maxIterations: per, delta: 1e-300 }).finish().means),
    () => timedInPython(2, "em", points, start.means, per, ridge),
    1,
    { per },
  );
}

for (const [m, d] of [
  [200, 4],
  [50_000, 20],
]) {
  const { points, labels } = clusters(m, d, 4);
  const rows = flat(points);
  report(
    `Naive Bayes, fit and predict, m = ${count(m)}, d = ${d}`,
    "scikit-learn",
    () => timed(5, () => lab.classifier(rows, labels, { method: "naive" }).predict(rows)),
    () => timedInPython(5, "naive_bayes", points, labels),
    1,
  );
}

{
  const { points, labels } = clusters(1500, 3, 3);
  const table = points.map((a) => points.map((b) => Math.hypot(...a.map((value, f) => value - b[f]))));
  const [rows, h] = [flat(table), Array.from({ length: 16 }, (_, n) => 0.1 * 1.25 ** n)];
  report(
    "Leave-one-out errors from distances, 16 widths, m = 1,500",
    "NumPy",
    () => timed(2, () => lab.leaveOneOut(rows, labels, { metric: "precomputed", h }).errors),
    () => timedInPython(2, "leave_one_out_of_distances", table, labels, h),
    1,
  );
}
