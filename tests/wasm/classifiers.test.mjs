import { expect, test } from "vitest";
import { complete, load } from "../../dist/estimators.js";
import { dataSet, dudaHart } from "../support/data.mjs";

const lab = await load();
const ripley = dataSet("ripley-train.csv", ["xs", "ys"], "yc");
const line = [0, 1, 2, 10, 11, 12];
const halves = ["a", "a", "a", "b", "b", "b"];

test("labels come back as they were given, whatever they are called", () => {
  const odd = ["constructor", "constructor", "constructor", "__proto__", "__proto__", "__proto__"];
  const losses = JSON.parse('{ "__proto__": 1e30 }');
  expect(lab.classifier(line, odd, { method: "fisher", losses }).predict([-9, 5])).toEqual([
    "constructor",
    "__proto__",
  ]);
  expect(lab.classifier(line, [7, 7, 7, 3, 3, 3], { method: "gaussian" }).predict([0, 12])).toEqual([7, 3]);
});

test.each([
  { method: "mixture" },
  { method: "mixture", k: "grown" },
  { method: "parzen", h: "leave-one-out", outlierRatio: 20 },
])("%j classifies Ripley's set, and still does after it has left the module's memory", (options) => {
  const classifier = lab.classifier(ripley.points, ripley.labels, options);
  const before = classifier.posterior(ripley.points);
  for (let other = 0; other < 20; other++) lab.sample([other]);
  expect(classifier.posterior(ripley.points)).toEqual(before);
  expect(complete(classifier.errors(ripley.points, ripley.labels))).toBeLessThan(45);
});

test.each(["parzen", "gaussian", "fisher", "mixture"])("%s ignores a constant feature", (method) => {
  const plain = lab.classifier(ripley.points, ripley.labels, { method }).posterior([[0, 0.5]]);
  const padded = ripley.points.map(([x, y]) => [x, 7, y]);
  expect(lab.classifier(padded, ripley.labels, { method }).posterior([[0, 1e3, 0.5]])).toEqual(plain);
});

test("no trained rule has less risk than the Bayes rule", () => {
  const population = lab.population("overlapping");
  const { points, labels } = population.draw({ m: 40 });
  const least = complete(population.bayesRisk()).error;
  for (const method of ["fisher", "gaussian", "parzen"])
    expect(
      complete(population.risk(lab.classifier(points, labels, { method, classes: [0, 1] }))).error,
    ).toBeGreaterThan(least);
});

const model = { weights: [0.5, 0.5], deviations: [1, 1], means: [-2, { uniform: [-5, 5] }] };

test("Bayesian learning gives the same frames after it has left the module's memory", () => {
  const [stepped, finished] = [0, 1].map(() => lab.bayesianLearning(dudaHart, model));
  finished.finish();
  while (stepped.step()) for (let other = 0; other < 20; other++) lab.sample([other]);
  expect(stepped.frames).toEqual(finished.frames);
});

test.each([
  ["bad-option", "method", () => lab.classifier(line, halves, {})],
  ["bad-option", "kernel", () => lab.classifier(line, halves, { method: "fisher", kernel: "box" })],
  ["bad-option", '"c"', () => lab.classifier(line, halves, { method: "fisher", losses: { c: 2 } })],
  ["bad-option", '"b"', () => lab.classifier(line, halves, { method: "fisher", priors: { a: 1 } })],
  ["bad-option", "sum to 1", () => lab.classifier(line, halves, { method: "fisher", priors: { a: 0.5, b: 0.6 } })],
  ["bad-option", "outlierRatio", () => lab.classifier(line, halves, { method: "fisher", outlierRatio: 1 })],
  ["bad-points", "6 points but 2 labels", () => lab.classifier(line, ["a", "b"], { method: "fisher" })],
  ["bad-points", "row 1", () => lab.classifier([0, 1], ["a", null], { method: "frequency" })],
  ["class-too-small", '"a"', () => lab.classifier(line, halves, { method: "mixture", k: 4 })],
  ["bad-option", "h or k", () => lab.leaveOneOut(line, halves, {})],
  ["too-few-points", "neighbour", () => lab.leaveOneOut(line, halves, { k: [5] })],
  ["bad-option", "one or two", () => lab.bayesianLearning(line, { ...model, means: [0, 1] })],
  ["bad-option", "a < b", () => lab.bayesianLearning(line, { ...model, means: [0, { uniform: [2, 1] }] })],
  ["bad-points", "on a line", () => lab.bayesianLearning(ripley.points, model)],
])("%s names %s", (code, words, call) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test("two fitted rules on a million points do not push each other out of the module's memory", () => {
  const { points, labels } = lab.population("separate").draw({ m: 1e6 });
  const sample = lab.sample(points);
  const rules = ["gaussian", "fisher"].map((method) => lab.classifier(sample, labels, { method }));
  const handles = rules.map((rule) => rule.handle());
  for (const rule of rules) rule.predict([[0, 0]]);
  sample.histogram(0);
  expect(rules.map((rule, n) => rule.handle() === handles[n])).toEqual([true, true]);
});

test("a tree goes on growing in slices, however many other estimates are made meanwhile", () => {
  const points = Float64Array.from({ length: 400_000 }, (_, i) => i);
  const estimate = lab.parzen(points, { kernel: "box", h: 2.5 });
  const growing = estimate.prepare();
  expect(growing.next().done).toBe(false);
  for (let h = 1; h < 30; h++) lab.parzen(line, { h }).density([0]);
  complete(growing);
  expect([...estimate.prepare()]).toEqual([]);
  // Five points lie in a window of length 5.
  expect(estimate.density([1000])[0] * points.length).toBeCloseTo(1, 12);
});
