import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count, digits, flat } from "./data.mjs";
import { timed, timedInPython } from "./measure.mjs";

const lab = await load();

const METHODS = { fisher: "Fisher", gaussian: "Plug-in", naive: "Naive Bayes" };

for (const [m, d, k] of [
  [200, 4, 4],
  [50_000, 24, 4],
  [200_000, 3, 4],
  [20_000, 10, 20],
]) {
  const { points, labels } = clusters(m, d, k);
  const rows = flat(points);
  const size = `m = ${count(m)}, d = ${d}, ${k} classes`;
  for (const [method, name] of Object.entries(METHODS)) {
    const trained = () => lab.classifier(rows, labels, { method, classes: [...Array(k).keys()] });
    report(
      `${name}, fit and predict, ${size}`,
      "scikit-learn",
      () => timed(5, () => trained().predict(rows)),
      () => timedInPython(5, "classifiers.answers", method, points, labels),
      1,
    );
    if (m === 50_000)
      report(
        `${name}, fit and posteriors, ${size}`,
        "scikit-learn",
        () => timed(5, () => trained().posterior(rows)),
        () => timedInPython(5, "classifiers.posteriors", method, points, labels),
        1,
      );
  }
}

// The peer's faster solver cannot take the digits' constant pixels.
for (const [name, { points, labels }, solver] of [
  ["m = 200, d = 12", clusters(200, 12, 4), "eigen"],
  ["the digits", digits, "svd"],
  ["m = 100,000, d = 20", clusters(100_000, 20, 4), "eigen"],
]) {
  const sample = flat(points);
  const withPlaces = (find) => {
    // The peer does not copy its points either.
    const checked = lab.sample(sample, { copy: false });
    const projection = find(checked);
    const places = projection.project(checked).values;
    checked.release();
    return { places, shares: projection.shares };
  };
  report(
    `Principal axes, fit and project, ${name}`,
    "scikit-learn",
    () => timed(5, () => withPlaces(lab.principalAxes).places),
    () => timedInPython(5, "classifiers.principal_places", points),
    1,
  );
  report(
    `Fisher's axes, fit and project, ${name}`,
    "scikit-learn",
    () => timed(5, () => withPlaces((checked) => lab.fisherAxes(checked, labels)).shares),
    () => timedInPython(5, "classifiers.fisher_shares", points, labels, solver),
    1,
  );
}
