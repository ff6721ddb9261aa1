import { density2d } from "fast-kde";
import GMM from "gaussian-mixture-model";
import { kmeans } from "ml-kmeans";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, disagreement, emStart, flat, requireRight, timed, timedInPython } from "./measure.mjs";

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
  report(work, "scikit-learn", ours, () => timedInPython(2, "em", points, start.means, per), target, { per });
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

{
  const per = 50;
  const { points } = clusters(100_000, 2, 8);
  const [rows, means] = [flat(points), points.slice(0, 8)];
  const ended = () => lab.kmeans(rows, { start: { means }, maxIterations: per }).finish();
  requireRight(ended().iteration === per, "k-means stopped early");
  const ours = () => timed(3, () => ended().means);
  const work = "k-means iteration, m = 100,000, k = 8, d = 2";
  report(work, "scikit-learn", ours, () => timedInPython(5, "kmeans", points, means, per), 1.2, { per });
  report(
    work,
    "ml-kmeans",
    ours,
    () =>
      timed(
        1,
        () => kmeans(points, 8, { initialization: structuredClone(means), maxIterations: per, tolerance: 0 }).centroids,
      ),
    8,
    { per },
  );
}

{
  // SciPy shapes its window by the sample's covariance, so the sample is given the identity. h is Scott's.
  const raw = clusters(5000, 2, 8).points;
  const [x, y] = [0, 1].map((f) => raw.map((point) => point[f]));
  const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0) / 4999;
  const centred = (values) => ((mean) => values.map((value) => value - mean))(values.reduce((a, b) => a + b) / 5000);
  const unit = (values) => ((length) => values.map((value) => value / length))(Math.sqrt(dot(values, values)));
  const first = unit(centred(x));
  const along = dot(first, centred(y));
  const second = unit(centred(y).map((value, i) => value - along * first[i]));
  const points = first.map((value, i) => [value, second[i]]);
  const [queries, h] = [points.map(([a, b]) => [b, a]), 5000 ** (-1 / 6)];
  const ours = () => timed(3, () => lab.parzen(points, { h }).density(queries));
  report(
    "Exact Gaussian Parzen, 5,000 × 5,000",
    "SciPy",
    ours,
    () => timedInPython(2, "scipy_gaussian", points, queries, h),
    2,
  );
}

{
  const { points } = clusters(110_000, 2, 8);
  const [sample, queries, h] = [points.slice(10_000), points.slice(0, 10_000), 0.37];
  const inside =
    lab
      .parzen(sample, { kernel: "box", h })
      .density(queries)
      .reduce((a, b) => a + b) *
    Math.PI *
    h *
    h;
  const [rows, asked] = [flat(sample), flat(queries)];
  const ours = () => timed(2, () => lab.parzen(rows, { kernel: "epanechnikov", h }).density(asked));
  const work = `Exact Epanechnikov Parzen, 100,000 × 10,000, ${(inside / 100).toFixed(1)}% in a window`;
  report(work, "scikit-learn", ours, () => timedInPython(2, "epanechnikov", sample, queries, h), 3, {
    tolerance: 1e-7,
  });
}

{
  const { points } = clusters(100_000, 2, 8);
  const [rows, h, axis] = [flat(points), 0.3, { from: -10, to: 10, count: 256 }];
  const ours = () => timed(15, () => void lab.parzen(rows, { h }).quickPicture(axis, axis));
  const peer = () =>
    timed(
      15,
      () =>
        void density2d(points, {
          bandwidth: [h, h],
          extent: [
            [-10, 10],
            [-10, 10],
          ],
        }).grid(),
    );
  // Both are approximations, so ours is judged against the exact sum.
  const nodes = Array.from({ length: 256 * 256 }, (_, n) => [n % 256, n >> 8].map((step) => -10 + (20 * step) / 255));
  const estimate = lab.parzen(rows, { h });
  const error = disagreement([...estimate.quickPicture(axis, axis)], [...estimate.density(nodes)]);
  report("256 × 256 Gaussian picture of 100,000 points", "fast-kde", ours, peer, 1, { tolerance: 1e-3, error });
}

{
  const { points, labels } = clusters(2000, 2, 2);
  const h = Array.from({ length: 32 }, (_, n) => 0.02 * 200 ** (n / 31));
  const ours = () => timed(3, () => lab.leaveOneOut(points, labels, { h }).errors);
  report(
    "Leave-one-out errors, 32 widths, m = 2,000",
    "NumPy",
    ours,
    () => timedInPython(2, "leave_one_out", points, labels, h),
    3,
    { tolerance: 0 },
  );
}
