import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createLab } from "#api/lab.ts";
import { load } from "../../dist/estimators.js";
import { faithful, plain } from "../support/data.mjs";
import { withWrongVectorProducts } from "../support/faulty-module.mjs";

// Nothing that a caller does to a result, or passes in, reaches into the module.

const lab = await load();

/** Overwrites every number that can be reached from a value. */
function spoil(value) {
  for (const [key, item] of Object.entries(value ?? {})) {
    if (typeof item === "number") value[key] = 77;
    else if (typeof item === "object") spoil(item);
  }
}

test.each([
  ["em", { k: 2 }],
  ["growingEm", {}],
  [
    "kmeans",
    {
      start: {
        means: [
          [1, 40],
          [2, 45],
        ],
      },
    },
  ],
])("changing what a run of %s has given does not change how it goes on", (call, options) => {
  const run = lab[call](faithful, options);
  while (!run.latest.stop && run.frames.length < 4) {
    spoil(run.mixture?.().parameters);
    spoil(run.latest);
    run.step();
  }
  const untouched = lab[call](faithful, options);
  expect(plain(run.finish())).toEqual(plain(untouched.finish()));
  expect(run.logDensity?.([[3, 70]], 0)).toEqual(untouched.logDensity?.([[3, 70]], 0));
});

test("changing the parameters of a classifier's mixture or of a population changes neither", () => {
  const population = lab.population("separate");
  const { points, labels } = population.draw({ m: 30 });
  const [mixture] = lab.classifier(points, labels, { method: "gaussian" }).mixtures;
  const density = mixture.density([[0, 0]]);
  spoil([mixture.parameters, population.parameters]);
  expect([mixture.density([[0, 0]]), population.draw({ m: 30 }).points]).toEqual([density, points]);
});

const refusal = (word) => expect.objectContaining({ name: "InputError", message: expect.stringContaining(word) });

test.each([
  ["windowEdge", ["hamming", [0, 0], [1, 1]], "metric"],
  ["kernelValues", ["cosine", [0, 1], 1], "kernel"],
  [
    "votes",
    [
      [
        [0, 1],
        [1, 0],
      ],
      [0, 1],
      { metric: "precomputed", h: [1] },
      [0, 1, 2],
    ],
    "2",
  ],
  [
    "votes",
    [
      [
        [0, 1],
        [1, 0],
      ],
      [0, 1],
      { metric: "precomputed", h: [1] },
      [0, 1],
      2,
    ],
    "point",
  ],
  ["mutatedStrings", [0, 1], "m"],
  ["cells", [[[0, 0]], [[0, 0], [1]]], "frame"],
  ["evenlySpaced", [10, -1], "count"],
  ["subsample", [-10, 5], "size"],
  ["geometricSteps", [1, 2, -3], "count"],
  ["uniforms", [1, -3], "count"],
  ["frequencyTable", [[0, 1, 2], [0, 0, 1], {}, 4], ""],
])("figures.%s refuses bad arguments (%#)", (name, args, word) => {
  expect(() => lab.figures[name](...args)).toThrow(refusal(word));
});

test.each([
  ["defaultWidths", [faithful, "cosine"], "kernel"],
  ["defaultWidths", [faithful], "kernel"],
  ["scatteredMeans", [faithful, 2, 1, { family: "cauchy" }], "family"],
  ["scatteredMeans", [faithful, -1, 1], "k"],
  ["trial", [[0, 1, 2], [0, 0, 1], { h: [1] }, 3], ""],
])("sliced.%s refuses bad arguments (%#)", (name, args, word) => {
  expect(() => [...lab.sliced[name](...args)]).toThrow(refusal(word));
});

test("a module whose vector arithmetic is wrong does not start", async () => {
  const wasm = readFileSync(new URL("../../build/wasm/wasm/core.wasm", import.meta.url));
  await expect(createLab(withWrongVectorProducts(wasm))).rejects.toThrow("computes WebAssembly SIMD wrongly");
});
