import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { complete, InputError, load } from "../../dist/estimators.js";
import { dudaHart, faithful } from "../support/data.mjs";

const lab = await load();

describe.each([
  ["kmeans", { k: 5 }],
  ["em", { k: 3, delta: 1e-3 }],
  ["em", { k: 2, family: "laplace" }],
  ["growingEm", { delta: 1e-3 }],
  ["growingEm", { maxIterations: 5 }],
])("%s %j", (call, options) => {
  const finished = lab[call](faithful, options);
  finished.finish();

  test("gives the same frames stepped as finished, whatever else runs in between", () => {
    const stepped = lab[call](faithful, options);
    for (let n = 1; stepped.step(); n++) {
      expect(stepped.frames).toHaveLength(n + 1);
      // Enough other samples to push this run's out of the module's memory.
      if (n % 7 === 0) for (let other = 0; other < 20; other++) lab.sample([other]);
    }
    expect(stepped.frames).toEqual(finished.frames);
  });

  test("has frames that survive JSON", () => {
    expect(JSON.parse(JSON.stringify(finished.frames))).toEqual(finished.frames);
  });
});

test("a run keeps its own copy of the points", () => {
  const values = Float64Array.of(0, 1, 10, 11);
  const run = lab.kmeans({ values, dimensions: 1 }, { start: { means: [[0], [10]] } });
  values.fill(5);
  for (let other = 0; other < 20; other++) lab.sample([other]);
  expect(run.finish().means).toEqual([[0.5], [10.5]]);
});

test("long work comes in slices and can be abandoned", () => {
  const { points } = lab.population("moons").draw({ m: 30_000 });
  const work = lab.sliced.parzen(points, { h: "leave-one-out" });
  expect(work.next().done).toBe(false);
  expect(work.return().done).toBe(true);
  expect(complete(lab.sliced.parzen(dudaHart, { h: 1 })).h).toBe(1);
});

describe.each([
  ["kmeans", (means) => ({ start: { means }, maxIterations: 4 })],
  ["em", (means) => ({ start: { means }, maxIterations: 3 })],
  ["growingEm", () => ({ maxIterations: 2, maxComponents: 2, guard: false })],
])("%s on so many points that a step pauses", (call, optionsFor) => {
  const values = Float64Array.from({ length: 16 * 40_000 }, (_, n) => Math.sin(n * n) + (Math.floor(n / 16) % 3));
  const sample = lab.sample({ values, dimensions: 16 });
  const options = optionsFor(Array.from({ length: 12 }, (_, j) => [...values.subarray(16 * j, 16 * (j + 1))]));
  const finished = lab[call](sample, options);
  finished.finish();

  test("gives the same frames if it is dropped from memory within a step", () => {
    const run = lab[call](sample, options);
    const dropped = new Set();
    for (let before = 1; run.advance(0); before = run.frames.length) {
      if (run.frames.length > before || dropped.has(before)) continue;
      dropped.add(before);
      for (let other = 0; other < 20; other++) lab.sample([other]);
    }
    expect(dropped.size).toBeGreaterThan(0);
    expect(run.frames).toEqual(finished.frames);
  });

  test("goes on after its sliced work was abandoned", () => {
    const run = complete(lab.sliced[call](sample, options));
    run.advance(0);
    const work = run.slicedFinish();
    work.next();
    work.return();
    expect(complete(run.slicedFinish())).toEqual(finished.latest);
    expect(run.frames).toEqual(finished.frames);
  });
});

test("BIC cuts short only the runs that would lose, and says which", () => {
  const whole = complete(lab.sliced.bicTable(faithful, {}));
  const run = lab.em(faithful, { k: "bic" });
  expect(run.finish().bic).toBe(whole.candidates[whole.k - 1].bic);
  expect(whole.candidates.some(({ abandoned }) => abandoned)).toBe(false);
  expect(run.candidates.some(({ abandoned }) => abandoned)).toBe(true);
  for (const [n, candidate] of run.candidates.entries()) {
    if (candidate.abandoned) expect(candidate.bic).toBeGreaterThanOrEqual(whole.candidates[n].bic ?? run.latest.bic);
    else expect(candidate).toEqual(whole.candidates[n]);
  }
});

test("BIC waits for a run that leaves a plateau late, and wins", () => {
  const points = JSON.parse(readFileSync(new URL("../fixtures/plateau.json", import.meta.url)));
  const [three, four] = [3, 4].map((k) => lab.em(points, { k }));
  expect(four.finish().bic).toBeLessThan(three.finish().bic);
  expect(four.frames[200].bic).toBeGreaterThan(three.latest.bic + 10);
  expect(lab.em(points, { k: "bic" }).finish()).toEqual(four.latest);
});

const twoMeans = [
  [2, 55],
  [4, 80],
];
const unit = [
  [1, 0],
  [0, 1],
];

test.each([
  ["bad-points", "Row 1, feature 0", () => lab.em([1, Number.NaN], { k: 1 })],
  ["bad-points", "Row 1", () => lab.em([1, "2"], { k: 1 })],
  ["bad-points", "list of rows", () => lab.em("1,2", { k: 1 })],
  ["bad-points", "Expected 2 features", () => lab.parzen(faithful).density([1, 2])],
  ["bad-option", "k or start", () => lab.kmeans(faithful)],
  ["bad-option", "k must be", () => lab.kmeans(faithful, { k: 2.5 })],
  ["bad-option", "k is 3", () => lab.kmeans(faithful, { k: 3, start: { means: twoMeans } })],
  ["bad-option", "k is bic", () => lab.em(faithful, { k: "bic", start: { means: twoMeans } })],
  ["bad-option", "means must have 2", () => lab.em(faithful, { start: { means: [[1], [2]] } })],
  ["bad-option", "delta", () => lab.em(faithful, { k: 2, delta: 0 })],
  ["bad-option", "fixed needs a start", () => lab.em(faithful, { k: 2, fixed: ["means"] })],
  ["bad-option", "sum to 1", () => lab.em(faithful, { start: { means: twoMeans, weights: [0.5, 0.6] } })],
  [
    "bad-option",
    "positive definite",
    () =>
      lab.em(faithful, {
        start: {
          means: twoMeans,
          covariances: [
            unit,
            [
              [1, 2],
              [2, 1],
            ],
          ],
        },
      }),
  ],
  [
    "bad-option",
    "diagonal",
    () =>
      lab.em(faithful, {
        family: "diagonal",
        start: {
          means: twoMeans,
          covariances: [
            unit,
            [
              [2, 1],
              [1, 2],
            ],
          ],
        },
      }),
  ],
  [
    "bad-option",
    "same",
    () =>
      lab.em(faithful, {
        family: "shared",
        start: {
          means: twoMeans,
          covariances: [
            unit,
            [
              [2, 0],
              [0, 2],
            ],
          ],
        },
      }),
  ],
  ["bad-option", "frame", () => lab.em(faithful, { k: 2 }).responsibilities(1)],
  ["bad-option", "h and k", () => lab.parzen(faithful, { h: 1, k: 3 })],
  ["bad-option", "kernel must be one of", () => lab.parzen(faithful, { kernel: "cosine" })],
  ["too-large", "32", () => lab.kmeans(faithful, { k: 33 })],
])("%s names %s", (code, words, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test("thousands of errors leave the module as it was", () => {
  for (let n = 0; n < 20_000; n++) expect(() => lab.parzen([1, 2], { h: -1 })).toThrow("greater than 0");
  expect(lab.kmeans([0, 2], { k: 1 }).finish().means).toEqual([[1]]);
});
