import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { commonConfig } from "../scripts/lib/bundle.mjs";
import { root } from "../scripts/lib/shell.mjs";
import { count, manyClusters } from "./data.mjs";
import { requireRight, table, verdict } from "./measure.mjs";

// Each lesson on the largest samples that the page takes, computed as its worker would.
//
//   LESSON=em             only this lesson
//   SETTINGS="k=8&step=4" with these settings, in place of those below. With `repeat`, it is one run of Repeat
//   OUTPUT=points         and making this export: points, trace or model
//   SIZE=1000000x2x32     only so many points, features and classes
//   SECONDS=10            how long to go on watching after the first result

const MOST_MS = 100;
const GIVE_UP_MS = 120_000;
const { LESSON, SETTINGS, OUTPUT, SIZE, SECONDS = 3 } = process.env;

const SIZES = SIZE
  ? [SIZE.split("x").map(Number)]
  : [
      [1_000_000, 32],
      [250_000, 128],
      [1_000_000, 2],
    ];

const LESSONS = {
  "bayes-rule": "step=last",
  parzen: "step=last",
  "parzen-classifier": "",
  gaussian: "step=4",
  kmeans: "k=32&step=4",
  em: "k=32&step=4",
  "growing-em": "max-k=32&step=1",
  "bayesian-learning": "step=last",
  compare: "step=last",
  dimensions: "step=19",
};

/** Some runs of Repeat, and some exports. */
const EXTRAS = [
  ["bayes-rule", "step=last&repeat=threshold&threshold=0"],
  ["gaussian", "repeat=ridge"],
  ["gaussian", "step=0", "points"],
  ["dimensions", "step=19", "trace"],
];

const CASES =
  SETTINGS || OUTPUT
    ? Object.entries(LESSONS).map(([lesson, usual]) => [lesson, SETTINGS ?? usual, OUTPUT])
    : [...Object.entries(LESSONS), ...EXTRAS];

/** Embind reaches every C++ function through the module's table, so each call can be timed there. */
function timeCalls() {
  const longest = { ms: 0, caller: "" };
  const { get } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.get = function (index) {
    const call = get.call(this, index);
    return (...args) => {
      const began = performance.now();
      const result = call(...args);
      const ms = performance.now() - began;
      if (ms > longest.ms) Object.assign(longest, { ms, caller: callerOf(new Error()) });
      return result;
    };
  };
  return longest;
}

const callerOf = ({ stack }) => stack.match(/(?<=wasm\/api\/)(?!core|work|cache)[\w-]+\.ts:\d+/)?.[0] ?? "";

const longestCall = timeCalls();
const vite = await createServer({
  configFile: false,
  ...commonConfig(),
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const source = (path) => vite.ssrLoadModule(join(root, path));
const { createLab } = await source("wasm/api/lab.ts");
const { resolve } = await source("web/src/base/settings/resolve.ts");
const { Answerer } = await source("web/src/engine/answer.ts");
const { computations, loadComputations } = await source("web/src/lessons/computations.ts");
const { LESSON_IDS, rulesOf } = await source("web/src/lessons/index.ts");
for (const lesson of LESSON_IDS) for (const isRepeat of [false, true]) await loadComputations(lesson, isRepeat);
await vite.close();

async function watch(lesson, given, wanted, dataset) {
  const answerer = new Answerer(await createLab(readFileSync(join(root, "build/wasm/wasm/core.wasm"))), computations);
  answerer.supplied = dataset;
  const raw = { data: "own-00000000", ...Object.fromEntries(new URLSearchParams(given)) };
  const traits = { features: dataset.names.length, labelled: true };
  const { settings, data, problems } = resolve(rulesOf(lesson), raw, () => traits);
  requireRight(problems.length === 0, `${lesson} does not take ${JSON.stringify(problems)}`);

  const began = performance.now();
  const seen = { slice: 0 };
  longestCall.ms = 0;
  const request = { id: 1, lesson, settings, data, isRepeat: Boolean(settings.repeat), wanted };
  const work = answerer.answer(request, ({ failure, facts, pending }) => {
    requireRight(!failure, `${lesson} fails: ${failure?.message}`);
    if (facts) seen.first ??= performance.now() - began;
    if (!pending) seen.whole = performance.now() - began;
  });
  const deadline = () => began + (seen.first === undefined ? GIVE_UP_MS : seen.first + 1000 * SECONDS);
  for (let done = false; !done && performance.now() < deadline(); ) {
    const before = performance.now();
    ({ done } = work.next());
    seen.slice = Math.max(seen.slice, performance.now() - before);
  }
  return seen;
}

const seconds = (ms, otherwise) => (ms === undefined ? otherwise : (ms / 1000).toFixed(1));

for (const [m, d, k = 4] of SIZES) {
  const row = table(
    `${count(m)} × ${d}, ${k} classes`,
    "Longest call, ms",
    "Longest slice, ms",
    "First result, s",
    "All, s",
    "",
  );
  const dataset = {
    ...manyClusters(m, d, k),
    names: Array.from({ length: d }, (_, f) => `x${f + 1}`),
    classes: Array.from({ length: k }, (_, y) => `class ${y + 1}`),
  };
  for (const [lesson, settings, output] of CASES) {
    if ((LESSON && LESSON !== lesson) || (lesson === "dimensions" && d <= 2)) continue;
    const { slice, first, whole } = await watch(lesson, settings, output, dataset);
    const { ms, caller } = longestCall;
    row(
      `${lesson} ${settings}${output ? `, export of ${output}` : ""}`,
      `${Math.round(ms)}${ms > MOST_MS ? `, from ${caller}` : ""}`,
      Math.round(slice),
      seconds(first, `over ${GIVE_UP_MS / 1000}`),
      seconds(whole, "later"),
      verdict(ms <= MOST_MS && first !== undefined),
    );
  }
}
