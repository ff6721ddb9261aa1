import { density2d } from "fast-kde";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count, digits, flat } from "./data.mjs";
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

for (const [m, d, asked] of [
  [150, 4, 50],
  [50_000, 3, 50_000],
  [20_000, 16, 1000],
  [10_000, 50, 500],
]) {
  const all = clusters(m + asked, d, 2);
  const [points, labels, queries] = [all.points.slice(0, m), all.labels.slice(0, m), all.points.slice(m)];
  const [sample, rows, repeats] = [flat(points), flat(queries), m < 1000 ? 100 : 2];
  report(
    `9 neighbours, fit and predict, ${count(m)} × ${count(asked)}, d = ${d}`,
    "scikit-learn",
    () => timed(repeats, () => lab.classifier(sample, labels, { method: "parzen", kernel: "box", k: 9 }).predict(rows)),
    () => timedInPython(repeats, "windows.nearest", points, labels, queries, 9),
    1,
  );
}

{
  const { points, labels } = clusters(12_000, 3, 3);
  const [rows, k] = [flat(points), Array.from({ length: 25 }, (_, n) => n + 1)];
  report(
    "Leave-one-out errors, k = 1…25, m = 12,000, d = 3",
    "SciPy",
    () => timed(3, () => lab.leaveOneOut(rows, labels, { kernel: "box", k }).errors),
    () => timedInPython(3, "windows.running_vote", points, labels, 25),
    1,
    { tolerance: 0 },
  );
}

for (const [m, d, h] of [
  [100, 1, 0.4],
  [5000, 8, 0.7],
  [5000, 20, 0.9],
]) {
  const { points } = clusters(m + m / 5, d, 4);
  const [sample, queries, repeats] = [points.slice(0, m), points.slice(m), m < 1000 ? 2000 : 3];
  const [rows, asked] = [flat(sample), flat(queries)];
  report(
    `Exact Gaussian Parzen, ${count(m)} × ${count(m / 5)}, d = ${d}`,
    "NumPy",
    () => timed(repeats, () => lab.parzen(rows, { h }).density(asked)),
    () => timedInPython(repeats, "windows.gaussian", sample, queries, h),
    1,
  );
}

{
  const { points } = clusters(60_000, 2, 8);
  const [sample, queries] = [points.slice(10_000), points.slice(0, 10_000)];
  const [rows, asked] = [flat(sample), flat(queries)];
  report(
    "Variable Epanechnikov window, k = 30, 50,000 × 10,000",
    "SciPy",
    () => timed(3, () => lab.parzen(rows, { kernel: "epanechnikov", k: 30 }).density(asked)),
    () => timedInPython(3, "windows.variable_window", sample, queries, 30),
    1,
  );
}

{
  const { points } = clusters(200_000, 5, 4);
  const rows = flat(points);
  report(
    "Default widths, m = 200,000, d = 5",
    "NumPy",
    () => timed(5, () => lab.parzen(rows).h),
    () => timedInPython(5, "windows.default_widths", points),
    1,
  );
}

{
  const { points } = clusters(2000, 2, 4);
  const [rows, h] = [flat(points), Array.from({ length: 24 }, (_, n) => 0.05 * 1.2 ** n)];
  const finish = (work) => {
    for (;;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  };
  report(
    "Leave-one-out likelihood, 24 widths, m = 2,000",
    "NumPy",
    () => timed(2, () => finish(lab.sliced.leaveOneOutLikelihoods(rows, h))),
    () => timedInPython(2, "windows.likelihoods", points, h),
    1,
  );
}

{
  const { strings } = lab.figures.mutatedStrings(600, 1);
  report(
    "Edit distances among 600 strings",
    "NumPy",
    () => timed(3, () => lab.editDistances(strings).values),
    () => timedInPython(2, "windows.edit_distances", strings),
    1,
    { tolerance: 0 },
  );
}
