import { clusters, emStart, flat } from "./data.mjs";
import { table, timed, verdict } from "./measure.mjs";

// The API does not show its module's memory, so it is caught on the way in.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return instance;
};
const { load } = await import("../dist/estimators.js");

function megabytes() {
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (memory.buffer.byteLength + heapUsed + arrayBuffers) / 2 ** 20;
}

const all = flat(clusters(1_000_000, 2, 8).points);
const first = (m) => ({ values: all.values.subarray(0, 2 * m), dimensions: 2 });
const means = Array.from({ length: 8 }, (_, j) => [...all.values.subarray(2 * j, 2 * j + 2)]);
const runs = {
  EM: (lab, m, maxIterations) => lab.em(first(m), { start: emStart(means), maxIterations, delta: 1e-300 }),
  "k-means": (lab, m, maxIterations) => lab.kmeans(first(m), { start: { means }, maxIterations }),
};

/** The memory that a run takes in a fresh module, the module's own included. */
async function cost(start, m, iterations) {
  const lab = await load();
  const before = megabytes() - memory.buffer.byteLength / 2 ** 20;
  const run = start(lab, m, iterations);
  run.finish();
  const used = megabytes() - before;
  return { frames: run.frames.length, used, lab };
}

/** The times of a run on 100,000 and on 1,000,000 points. Ten small runs take turns with one large, so that both
 * meet the same stretches of a noisy machine. */
function times(start, lab) {
  const batch = (m, count) =>
    timed(1, () => {
      for (let n = 0; n < count; n++) start(lab, m, 20).finish();
    }).ms / count;
  const rounds = Array.from({ length: 7 }, () => [batch(100_000, 10), batch(1_000_000, 1)]);
  return [0, 1].map((size) => Math.min(...rounds.map((round) => round[size])));
}

const row = table("Growth", "From", "To", "Ratio", "At most", "");
const compare = (what, from, to, unit, most) =>
  row(
    what,
    `${from.toFixed(1)} ${unit}`,
    `${to.toFixed(1)} ${unit}`,
    (to / from).toFixed(2),
    most,
    verdict(to / from <= most),
  );

for (const [name, start] of Object.entries(runs)) {
  const [small, large] = [await cost(start, 100_000, 20), await cost(start, 1_000_000, 20)];
  compare(`${name}, time, 100,000 to 1,000,000 points`, ...times(start, large.lab), "ms", 12);
  compare(`${name}, memory, the same`, small.used, large.used, "MB", 12);
}

const [short, long] = [await cost(runs.EM, 100_000, 20), await cost(runs.EM, 100_000, 200)];
compare(`EM, memory, ${short.frames} to ${long.frames} frames`, short.used, long.used, "MB", 1.2);

const lab = await load();
function afterResets(count) {
  for (let n = 0; n < count; n++) for (const start of Object.values(runs)) start(lab, 20_000, 2).finish();
  return megabytes();
}
compare("Memory, 100 to 1,100 fresh runs", afterResets(100), afterResets(1000), "MB", 1.02);
