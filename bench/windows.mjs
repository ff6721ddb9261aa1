import { density2d } from "fast-kde";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, digits, flat } from "./data.mjs";
import { disagreement, timed, timedInPython } from "./measure.mjs";

const lab = await load();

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
    () => timedInPython(2, "windows.scipy_gaussian", points, queries, h),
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
  report(work, "scikit-learn", ours, () => timedInPython(2, "windows.epanechnikov", sample, queries, h), 3, {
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
    () => timedInPython(2, "windows.leave_one_out", points, labels, h),
    3,
    { tolerance: 0 },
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
    () => timedInPython(2, "windows.leave_one_out_of_distances", table, labels, h),
    1,
  );
}

{
  const [points, labels, queries] = [
    digits.points.slice(0, 1297),
    digits.labels.slice(0, 1297),
    digits.points.slice(1297),
  ];
  const [sample, asked] = [flat(points), flat(queries)];
  report(
    "Nearest neighbour, fit and predict, 1,297 × 500 digits",
    "scikit-learn",
    () => timed(3, () => lab.classifier(sample, labels, { method: "parzen", kernel: "box", k: 1 }).predict(asked)),
    () => timedInPython(3, "windows.nearest", points, labels, queries),
    1,
  );
}
