import { describe, expect, test } from "vitest";
import { load } from "../../dist/estimators.js";
import { dataSet, dudaHart, expectSoundRun, faithful, normal, plain, sum } from "../support/data.mjs";

const lab = await load();
const deaths = dataSet("deaths.csv").points.flat();
const iris = dataSet("iris.csv");

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
const poisson = (x, rate) => (rate ** x * Math.exp(-rate)) / factorial(x);

/** Gaussian noise that is the same on every machine, from the lab's own generated data. */
const noise = (m, seed) => [...lab.population("separate").draw({ m, seed }).points.values];

describe("counts", () => {
  test("frames have weights and means, and no spreads", () => {
    const last = lab.em(deaths, { family: "poisson", k: 2, delta: 1e-3 }).finish();
    expect(last).not.toHaveProperty("covariances");
    expect(last).not.toHaveProperty("scales");
    expect(last.bic).toBeCloseTo(-2 * last.logLikelihood + 3 * Math.log(1096), 9);
  });

  test("BIC finds the two components of the deaths, and reports every k", () => {
    const run = lab.em(deaths, { family: "poisson", k: "bic", delta: 1e-4 });
    const mean = sum(deaths) / deaths.length;
    const alone = -2 * sum(deaths.map((x) => Math.log(poisson(x, mean)))) + Math.log(1096);
    expect(run.candidates.map(({ k }) => k)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(run.candidates[0]).toEqual({ k: 1, bic: expect.closeTo(alone, 8), collapsed: false });
    expect(run.finish().weights).toHaveLength(2);
    expect(run.candidates[1].bic).toBe(run.latest.bic);
  });

  test.each([1, 2, 3])("the default start tells small rates apart beside a large one, with seed %d", (seed) => {
    const points = [98, 100, 102, 198, 200, 202, 4950, 5000, 5050];
    const { means } = lab.em(points, { family: "poisson", k: "bic", seed }).finish();
    expect(means.flat().sort((a, b) => a - b)).toEqual([100, 200, 5000].map((rate) => expect.closeTo(rate, 3)));
  });

  test("growing EM adds a component fitted to U", () => {
    const run = lab.growingEm([0, 1, 0, 1, 0, 1, 1, 0, 20, 24], { family: "poisson", m0: 2, r: 1e4 });
    run.finish();
    expect(run.frames[2]).toMatchObject({ phase: "add", weights: [0.8, 0.2], means: [[4.8], [22]] });
    expectSoundRun(plain(run.frames));
  });

  test("a classifier with one Poisson to a class is the Bayes rule on their probabilities", () => {
    const classifier = lab.classifier([0, 1, 2, 5, 7], [..."aaabb"], { method: "mixture", family: "poisson", k: 1 });
    const [a, b] = [0.6 * poisson(3, 1), 0.4 * poisson(3, 6)];
    expect(classifier.posterior([3])[0][0]).toBeCloseTo(a / (a + b), 12);
  });
});

describe("the default start", () => {
  test("goes on from a start that δ would stop just short of its collapse", () => {
    // With all the yeses in one component, the likelihood has no bound. Two Gaussians of real width stay below 0.
    for (let draw = 1; draw <= 8; draw++) {
      const values = noise(200, draw);
      const points = Array.from({ length: 200 }, (_, i) => [values[2 * i], Number(i % 5 < 3)]);
      for (const seed of [1, 2, 3])
        expect(lab.em(points, { k: 2, seed }).finish()).toMatchObject({
          stop: "converged",
          logLikelihood: expect.toSatisfy((value) => value < 0),
        });
    }
  });

  test("ends as a collapse where every start does, even if δ is loose", () => {
    expect(lab.em([0.1, 1.5, -2.9, -1.6, -7.7, 0], { k: 2, delta: 1e-3 }).finish().stop).toBe("collapsed");
  });

  test("takes no notice of a feature that only rounding varies, however large it is", () => {
    const points = [0, 1, 2, 10, 11, 12].map((x, i) => [x, (i % 2 ? 0.3 : 0.1 + 0.2) * 2 ** 40]);
    const { means, notes } = lab.em(points, { k: 2 }).finish();
    expect(means.map(([x]) => x).sort((a, b) => a - b)).toEqual([expect.closeTo(1, 6), expect.closeTo(11, 6)]);
    expect(notes).toEqual([{ code: "flat-direction" }]);
  });

  test("gives the frames that the same start would, if it were given", () => {
    const own = lab.em(faithful, { k: 3 });
    const { weights, means, covariances } = own.frames[0];
    const given = lab.em(faithful, { start: { weights, means, covariances } });
    expect(own.finish().iteration).toBe(given.finish().iteration);
    expect(own.frames.map(({ logLikelihood }) => logLikelihood)).toEqual(
      given.frames.map(({ logLikelihood }) => expect.closeTo(logLikelihood, 8)),
    );
  });

  test("names the values of k that collapse, for a classifier too", () => {
    const points = [0, 0, 0, 9, 9, 9, 18, 18, 18];
    expect(lab.em(points, { k: "bic" }).candidates[2]).toEqual({ k: 3, bic: null, collapsed: true });
    const { candidates } = lab.classifier([...points, 1, 2], [..."aaaaaaaaabb"], { method: "mixture" });
    expect(candidates.map((tried) => tried.map(({ collapsed }) => collapsed).at(-1))).toEqual([true, true]);
  });
});

describe("a ridge", () => {
  test("keeps a lone point's component from collapsing, at just that variance", () => {
    const options = { start: { means: [[0], [50]], covariances: [[[1]], [[1]]] } };
    const collapsed = lab.em([-1, 0, 1, 50], options);
    expect(collapsed.finish().stop).toBe("collapsed");
    expect([...collapsed.caught()]).toEqual([3]);
    expect([...collapsed.caught(0)]).toEqual([]);
    const { stop, covariances } = lab.em([-1, 0, 1, 50], { ...options, ridge: 0.25 }).finish();
    expect([stop, covariances.flat(2)]).toEqual([
      "converged",
      [expect.closeTo(2 / 3 + 0.25, 9), expect.closeTo(0.25, 9)],
    ]);
  });

  test.each([
    ["gaussian", 2.5, 8.5],
    ["naive", 2.5, 8.5],
    ["fisher", 5.5, 5.5],
  ])("lets a class of two points serve %s, in three features", (method, first, second) => {
    const points = [0, 2, 4, 8].map((x) => [x, x > 3 ? 1 : 0, 5]);
    const [[found]] = lab.classifier(points, [..."aabb"], { method, ridge: 0.5 }).posterior([[3, 0.25, 5]]);
    const [a, b] = [normal(3, 1, first) * normal(0.25, 0, 0.5), normal(3, 6, second) * normal(0.25, 1, 0.5)];
    expect(found).toBeCloseTo(a / (a + b), 12);
  });
});

describe("distances in place of points", () => {
  const strings = ["cat", "cot", "cut", "dog", "dig", "dug"];
  const labels = [..."cccddd"];
  const table = lab.editDistances(strings);

  test("count a letter once, whatever its length in UTF-16", () => {
    expect([...lab.editDistances(["sitting", "", "😀kitten"], ["kitten"]).values]).toEqual([3, 6, 1]);
  });

  test("give each class the sum of its votes", () => {
    const classifier = lab.classifier(table, labels, {
      method: "parzen",
      metric: "precomputed",
      kernel: "triangular",
      h: 4,
    });
    // "cog" is 2, 1, 2, 1, 2 and 2 edits from them, and "cats" 1, 2, 2, 4, 4 and 4.
    expect(classifier.posterior(lab.editDistances(strings, ["cog", "cats"]))).toEqual([
      [expect.closeTo(0.5, 12), expect.closeTo(0.5, 12)],
      [1, 0],
    ]);
  });

  test("choose a width that makes no error, where there is one", () => {
    const options = { metric: "precomputed", kernel: "box" };
    const { h } = lab.classifier(lab.distances(table), labels, { ...options, method: "parzen" });
    expect(lab.leaveOneOut(table, labels, { ...options, h: [h] }).errors).toEqual([0]);
  });
});

test("128 features are taken, by every method that has a covariance", () => {
  const values = Float64Array.from(noise(64 * 300, 1));
  const points = { values, dimensions: 128 };
  const labels = Array.from({ length: 300 }, (_, i) => i % 2);
  const { means, covariances } = lab.em(points, { k: 1 }).finish();
  const last = values.filter((_, n) => n % 128 === 127);
  expect(means[0][127]).toBeCloseTo(sum(last) / 300, 12);
  expect(covariances[0][127][127]).toBeCloseTo(sum(last.map((x) => (x - sum(last) / 300) ** 2)) / 300, 10);
  // With so few points to so many features, the plug-in rule tells even arbitrary classes apart on its own sample.
  expect(lab.classifier(points, labels, { method: "gaussian" }).predict(points)).toEqual(labels);
});

test("a product of 128 kernels has the right log where it underflows", () => {
  const estimate = lab.parzen([Array(128).fill(0)], { kernel: "quartic", h: Array(128).fill(1) });
  expect(estimate.logDensity([Array(128).fill(0.98)])[0]).toBeCloseTo(
    128 * Math.log((15 / 16) * (1 - 0.98 ** 2) ** 2),
    9,
  );
});

test("a query does not change a posterior, however narrow the classes", () => {
  const prior = { uniform: [-5, 5] };
  const run = lab.bayesianLearning(dudaHart, {
    weights: [0.25, 0.75],
    deviations: [0.003, 0.003],
    means: [prior, prior],
  });
  const before = run.logDensity([0.5], 0);
  const queries = Array.from({ length: 120 }, (_, n) => -4.9 + n / 12.5);
  // Before any observation, both classes have the density 1/10 of the prior.
  expect(run.classProbabilities(queries, 0)).toEqual(
    queries.map(() => [expect.closeTo(0.25, 5), expect.closeTo(0.75, 5)]),
  );
  expect(run.logDensity([0.5], 0)).toEqual(before);
  expect(before[0]).toBeCloseTo(Math.log(0.1), 5);
});

const square = [
  [0, 1],
  [1, 0],
];
const byDistance = (table, options) =>
  lab.classifier(table, [0, 1], { method: "parzen", metric: "precomputed", h: 1, ...options });

test.each([
  ["bad-option", "ridge must not be negative", () => lab.em(faithful, { k: 2, ridge: -1 })],
  ["bad-option", "ridge is too large", () => lab.em([0, 1e-9], { k: 1, ridge: 1e300 })],
  ["bad-option", "laplace family has none", () => lab.em(faithful, { k: 2, family: "laplace", ridge: 1 })],
  ["bad-option", "ridge is unknown", () => lab.classifier([0, 1], [0, 1], { method: "frequency", ridge: 1 })],
  ["bad-option", "trials has no meaning", () => lab.em(deaths, { k: 2, family: "poisson", trials: 9 })],
  ["bad-option", "trials must be at least 1", () => lab.em(deaths, { k: 2, family: "binomial", trials: 0 })],
  [
    "bad-option",
    "no covariances",
    () => lab.em(deaths, { family: "poisson", start: { means: [[1]], covariances: [[[1]]] } }),
  ],
  ["bad-option", "between 0 and 1", () => lab.em([0, 1], { family: "binomial", start: { means: [[1.5]] } })],
  ["bad-option", "start is too far", () => lab.em([0, 1], { family: "poisson", start: { means: [[0]] } })],
  [
    "bad-points",
    "Row 0, feature 0 is not a count",
    () =>
      lab.growingEm(
        iris.points.map((row) => row.slice(0, 4)),
        { family: "poisson" },
      ),
  ],
  [
    "bad-points",
    "Row 1, feature 0 is not a count",
    () => lab.em(deaths, { k: 1, family: "poisson" }).logDensity([1, 1.5]),
  ],
  ["class-too-small", "needs 2", () => lab.classifier([0, 1, 2], [0, 0, 1], { method: "naive" })],
  [
    "bad-points",
    "Row 1, column 0 is not a distance",
    () =>
      byDistance([
        [0, 1],
        [-1, 0],
      ]),
  ],
  ["bad-points", "is not a distance", () => byDistance(square).predict([[1, -1]])],
  ["bad-points", "Expected 2", () => byDistance(square).predict([[1, 1, 1]])],
  ["bad-option", "width per feature", () => byDistance(square, { h: [1, 1] })],
  ["bad-option", "outlierRatio", () => byDistance(square, { h: undefined, k: 1, outlierRatio: 5 })],
  ["bad-option", "metric must be one of", () => lab.parzen(square, { metric: "precomputed", h: 1 })],
  ["too-large", "5,000 objects", () => lab.distances({ values: new Float64Array(5001 ** 2), dimensions: 5001 })],
  ["too-large", "128 features", () => lab.sample([Array(129).fill(0)])],
  ["too-large", "32,000,000 values", () => lab.sample({ values: new Float64Array(33 * 1e6), dimensions: 33 })],
])("%s names %s", (code, words, call) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});
