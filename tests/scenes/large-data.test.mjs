import { expect, test } from "vitest";
import { mapRows, takeColumns, takeRows } from "#api/parts.ts";
import { select } from "#api/points.ts";
import { complete } from "#api/work.ts";
import { resolve } from "#web/base/settings/resolve.ts";
import { Answerer } from "#web/engine/answer.ts";
import { rulesOf } from "#web/lessons/index.ts";
import { lab } from "../support/scene.mjs";

// Samples that are large enough to be handled a part at a time.

const [M, D] = [70_001, 8];
const labels = Int32Array.from({ length: M }, (_, i) => i % 3);
const values = new Float64Array(M * D).map((_, n) => Math.sin(n * n) + 10 * (Math.floor(n / D) % 3) * (n % D === 1));
const points = { values, dimensions: D };
const expectSame = (found, wanted) => {
  expect([found.dimensions, found.values.length]).toEqual([wanted.dimensions, wanted.values.length]);
  expect(found.values.findIndex((value, n) => value !== wanted.values[n])).toBe(-1);
};

test("rows and columns taken in parts are those taken at once", () => {
  const backwards = labels.map((_, i) => M - 1 - i);
  expectSame(complete(takeRows(points, backwards)), select(points, backwards));
  expectSame(complete(takeColumns(points, [5, 0])), select(points, undefined, [5, 0]));
  expectSame(complete(takeRows(points, new Int32Array())), { values: [], dimensions: D });
  expect([...mapRows(points, (part) => part)].length).toBeGreaterThan(1);
});

test("a classifier answers each of many points in its place, and counts each error once", () => {
  const classifier = lab.classifier(points, labels, { method: "fisher" });
  expect(complete(classifier.answers(points)).findIndex((y, i) => y !== labels[i])).toBe(-1);
  expect(classifier.predict(points).findIndex((y, i) => y !== labels[i])).toBe(-1);
  expect(classifier.posterior(points).findIndex((row, i) => !(row[labels[i]] > 0.99))).toBe(-1);
  expect(complete(classifier.errors(points, new Int32Array(M)))).toBe(M - Math.ceil(M / 3));
  expect(() => complete(classifier.errors(points, new Int32Array(M + 1)))).toThrow("one label");
  expect(() => classifier.predict({ values: values.with(D * 70_000 + 2, NaN), dimensions: D })).toThrow(
    "Row 70000, feature 2",
  );
});

test("a fitted classifier needs nothing of the caller's points, even once it is out of the cache", () => {
  const own = { values: values.slice(0, 300 * D), dimensions: D };
  const classifier = lab.classifier(own, labels.slice(0, 300), { method: "gaussian", outlierRatio: 20 });
  const working = classifier.working([0, 5, 0, 0, 0, 0, 0, 0]);
  own.values.fill(NaN);
  classifier.handle.drop();
  expect(classifier.removed.length).toBeGreaterThan(0);
  expect(classifier.working([0, 5, 0, 0, 0, 0, 0, 0])).toEqual(working);
});

test("a new request goes on with the sample that is half prepared, and other axes do not prepare it again", () => {
  const samples = [];
  const answerer = new Answerer(
    lab,
    () =>
      function* ({ data }) {
        samples.push(data.sample);
        yield 1;
        return {};
      },
  );
  answerer.supplied = { points, labels, names: [..."abcdefgh"], classes: [..."xyz"] };
  const ask = (more) => {
    const raw = { data: "own-00000000", standardise: "on", ...more };
    const { settings, data, problems } = resolve(rulesOf("gaussian"), raw, () => ({ features: D, labelled: true }));
    expect(problems).toEqual([]);
    return answerer.answer({ id: 1, lesson: "gaussian", settings, data }, ({ failure }) =>
      expect(failure).toBeUndefined(),
    );
  };
  // Each request is given up after one slice, so one that began afresh would never end.
  for (let requests = 0; samples.length === 0 && requests < 10_000; requests++) {
    const work = ask();
    work.next();
    work.next();
    work.return();
  }
  complete(ask({ projection: "principal" }));
  expect(samples[0] === samples[1]).toBe(true);
  expect(samples[0].size).toBe(M);
  for (const deviation of samples[0].summary.deviation) expect(deviation).toBeCloseTo(1, 12);
});
