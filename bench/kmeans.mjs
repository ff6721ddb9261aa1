import { kmeans } from "ml-kmeans";
import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, flat } from "./data.mjs";
import { requireRight, timed, timedInPython } from "./measure.mjs";

const lab = await load();

{
  const per = 50;
  const { points } = clusters(100_000, 2, 8);
  const [rows, means] = [flat(points), points.slice(0, 8)];
  const ended = () => lab.kmeans(rows, { start: { means }, maxIterations: per }).finish();
  requireRight(ended().iteration === per, "k-means stopped early");
  const ours = () => timed(3, () => ended().means);
  const work = "k-means iteration, m = 100,000, k = 8, d = 2";
  report(work, "scikit-learn", ours, () => timedInPython(5, "clustering.kmeans", points, means, per), 1.2, { per });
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
