import GMM from "gaussian-mixture-model";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count, emStart, flat } from "./data.mjs";
import { timed, timedInPython } from "./measure.mjs";

const lab = await load();

for (const [d, target] of [
  [2, 12],
  [8, 5],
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

{
  const [per, ridge] = [5, 0.1];
  const { points } = clusters(4000, 128, 3);
  const [rows, start] = [flat(points), emStart(points.slice(0, 3))];
  report(
    "EM iteration with a ridge, m = 4,000, k = 3, d = 128",
    "scikit-learn",
    () => timed(2, () => lab.em(rows, { start, ridge, maxIterations: per, delta: 1e-300 }).finish().means),
    () => timedInPython(2, "clustering.em", points, start.means, per, ridge),
    1,
    { per },
  );
}
