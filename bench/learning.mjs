import { load } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { count, manyClusters } from "./data.mjs";
import { table, timed, timedInPython, verdict } from "./measure.mjs";

const lab = await load();

const REACH = 6;
const PRIOR = { uniform: [-REACH, REACH] };
const MODELS = {
  "one mean": [-2, PRIOR],
  "two means": [PRIOR, PRIOR],
};

const learn = (points, means, sigma, weight = 0.5) =>
  lab.bayesianLearning(points, { weights: [weight, 1 - weight], deviations: [sigma, sigma], means });

/** The peer's nodes for one mean: the midpoints of the coarsest even grid that is as accurate as ours. */
function nodesFor(mean, m) {
  if (mean !== PRIOR) return [mean];
  const steps = Math.max(200, Math.ceil((2 * REACH * Math.sqrt(m)) / 1.5));
  return Array.from({ length: steps }, (_, n) => REACH * ((2 * n + 1) / steps - 1));
}

for (const [name, means] of Object.entries(MODELS)) {
  const m = 2000;
  const points = [...manyClusters(m, 1, 2).points.values];
  const given = [points, 0.4, 1, ...means.map((mean) => nodesFor(mean, m))];
  function frames() {
    const run = learn(points, means, 1, 0.4);
    run.finish();
    return run.frames.slice(1).map((frame) => [frame.posteriorMeans[1], frame.posteriorDeviations[1]]);
  }
  report(
    `Bayesian learning of ${name}, a point, m = ${count(m)}`,
    "NumPy",
    () => timed(2, frames),
    () => timedInPython(2, "learning.frames", ...given),
    1,
    { per: m, tolerance: 2e-5 },
  );
}

const row = table("Bayesian learning, with no peer", "Takes, ms", "At most, ms", "");

function reportAlone(work, ms, most) {
  row(work, Number(ms.toPrecision(2)), most, verdict(ms <= most));
}

for (const [m, sigma] of [
  [2000, 1],
  [20_000, 1],
  [2000, 0.1],
  [2000, 0.001],
]) {
  const { points } = manyClusters(m, 1, 2);
  for (const [name, means] of Object.entries(MODELS)) {
    const { ms } = timed(2, () => void learn(points, means, sigma).finish());
    reportAlone(`A point, ${name}, m = ${count(m)}, σ = ${sigma}`, ms / m, 0.1);
  }
}

{
  const { points } = manyClusters(25, 1, 2);
  const queries = Array.from({ length: 400 }, (_, n) => n / 40 - 5);
  const { ms } = timed(2, () => {
    const run = learn(points, MODELS["two means"], 0.001);
    run.finish();
    return run.logDensity(queries);
  });
  reportAlone("Every step and 400 predictions, two means, m = 25, σ = 0.001", ms, 1000);
}
