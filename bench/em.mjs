import GMM from "gaussian-mixture-model";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count, emStart, flat } from "./data.mjs";
import { timed, timedInPython } from "./measure.mjs";

const lab = await load();

for (const [d, target] of [
  [2, 20],
  [8, 8],
]) {
  const per = 20;
  const { points } = clusters(100_000, d, 8);
  const [rows, start] = [flat(points), emStart(points.slice(0, 8))];
  const ours = () => timed(3, () => lab.em(rows, { start, maxIterations: per, delta: 1e-300 }).finish().means);
  const work = `EM iteration, m = 100,000, k = 8, d = ${d}`;
  report(work, "scikit-learn", ours, () => timedInPython(2, "clustering.em", points, start.means, per), target, {
    per,
  });
  if (d > 2) continue;
  const peer = () =>
    timed(1, () => {
      const model = new GMM(structuredClone(start));
      for (const point of points) model.addPoint(point);
      model.runEM(per);
      return model.means;
    });
  report(work, "gaussian-mixture-model", ours, peer, target, { per });
}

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
    () => timedInPython(2, "clustering.count_em", points, means, per, family),
    1,
    { per },
  );
}

for (const [family, m, d, k, ridge = 0] of [
  ["diagonal", 30_000, 30, 6],
  ["spherical", 50_000, 13, 6],
  ["shared", 50_000, 13, 6],
  ["gaussian", 20_000, 30, 6],
  ["gaussian", 300, 3, 3],
  ["gaussian", 4000, 128, 3, 0.1],
]) {
  const per = 10;
  const { points } = clusters(m, d, k);
  const [rows, start] = [flat(points), emStart(points.slice(0, k))];
  report(
    `EM iteration, ${family === "gaussian" ? "full" : family}, m = ${count(m)}, k = ${k}, d = ${d}`,
    "scikit-learn",
    () => timed(3, () => lab.em(rows, { family, start, ridge, maxIterations: per, delta: 1e-300 }).finish().means),
    () => timedInPython(2, "clustering.em", points, start.means, per, family, ridge),
    1,
    { per },
  );
}

{
  const per = 10;
  const { points } = clusters(50_000, 5, 4);
  const [rows, means] = [flat(points), points.slice(0, 4)];
  const start = { means, scales: means.map((mean) => mean.map(() => 1)) };
  report(
    "Laplace EM iteration, m = 50,000, k = 4, d = 5",
    "NumPy",
    () => timed(3, () => lab.em(rows, { family: "laplace", start, maxIterations: per, delta: 1e-300 }).finish().means),
    () => timedInPython(2, "clustering.laplace_em", points, means, start.scales, per),
    1,
    { per },
  );
}

// The peer stops short of each maximum, so its least BIC is a little higher.
for (const [m, d, k] of [
  [1500, 2, 3],
  [1500, 5, 4],
  [20_000, 2, 3],
]) {
  const { points } = clusters(m, d, k);
  const rows = flat(points);
  report(
    `EM with k from 1 to 9 by BIC, m = ${count(m)}, d = ${d}`,
    "scikit-learn",
    () => timed(1, () => [lab.em(rows, { k: "bic" }).finish().bic]),
    () => timedInPython(1, "clustering.least_bic", points),
    1,
    { tolerance: 0.002, turns: 1 },
  );
}
