import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dataFile, sum } from "../support/data.mjs";
import { experiment, show } from "../support/scene.mjs";

test("a costly miss widens a class's answers, and a rare class loses them", async () => {
  const answersOfB = ({ facts }) => facts.table.decisions.filter((y) => y === 1).length;
  const usual = answersOfB(await show("bayes-rule", { step: "last" }));
  expect(answersOfB(await experiment("bayes-rule", "costly"))).toBeGreaterThan(usual);
  expect(answersOfB(await experiment("bayes-rule", "rare"))).toBeLessThan(usual);
  expect((await experiment("bayes-rule", "few")).facts.table.decisions).toContain(-1);
});

test("windows that are too small, too large or empty cost errors", async () => {
  for (const name of ["narrow", "wide", "undecided"]) {
    const { errors, curve, judged } = (await experiment("parzen-classifier", name)).facts;
    expect(errors.inAll / judged.length).toBeGreaterThan(Math.min(...curve.rates) + 0.02);
  }
  expect((await experiment("parzen-classifier", "undecided")).facts.errors.undecided).toBeGreaterThan(20);
});

test("outliers drag a Gaussian, and dropping them mends it", async () => {
  const [before, after] = [
    await experiment("gaussian", "dragged", { step: "2" }),
    await experiment("gaussian", "dragged"),
  ];
  const offBy = ({ facts }) => Math.abs(facts.classes[0].mean[0] + 1.6);
  expect(offBy(before)).toBeGreaterThan(2 * offBy(after));
  expect(before.facts.own.score.truth.error).toBeGreaterThan(after.facts.own.score.truth.error + 0.01);
});

test("with equal weights the posterior has two modes of one height, and a valley between", async () => {
  const { values, columns } = (await experiment("bayesian-learning", "twoModes")).facts.grid;
  const top = values.indexOf(Math.max(...values));
  const mirror = (top % columns) * columns + Math.floor(top / columns);
  expect(values[mirror] / values[top]).toBeCloseTo(1, 6);
  expect(values[(columns / 2) * (columns + 1)] / values[top]).toBeLessThan(1e-6);
});

test("a stubborn prior holds out, and many observations meet maximum likelihood", async () => {
  expect((await experiment("bayesian-learning", "stubborn")).facts.means[1]).toBeGreaterThan(2.8);
  const { means, ml } = (await experiment("bayesian-learning", "many")).facts;
  expect(means[1]).toBeCloseTo(ml.means[1], 2);
});

test("the simple model wins early when it is right, and loses late when it is wrong", async () => {
  const right = (await experiment("compare", "right")).facts;
  expect(right.a.errors[1]).toBeLessThan(right.b.errors[1] / 2);
  const wrong = (await experiment("compare", "wrong")).facts;
  expect(wrong.a.errors.at(-1)).toBeGreaterThan(wrong.b.errors.at(-1) + 0.05);
  expect((await experiment("compare", "mixture")).facts.b.components).toEqual([2, 2]);
  expect((await experiment("compare", "counting")).facts.a.errors.at(-1)).toBe(1);
});

test("the true densities are called the best possible only where no rule can err less", async () => {
  const lastRow = async (losses) =>
    (await show("gaussian", { data: "overlapping", step: "2", losses })).scene.tables[1].rows.at(-1).cells[0];
  expect([await lastRow("2,2"), await lastRow("1,8")]).toEqual(["Best possible", "Least risk"]);
});

test("a frequency table rounds every half up", async () => {
  const widths = readFileSync(dataFile("iris.csv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[1]);
  const fifths = widths.map((width) => Math.ceil(Math.round(10 * width) / 2));
  const values = [...new Set(fifths)].sort((a, b) => a - b);
  const { table } = (await show("bayes-rule", { data: "iris", features: "2", step: "last" })).facts;
  expect(table.values).toEqual(values.map((n) => Number((n / 5).toFixed(1))));
  expect(table.counts.map(sum)).toEqual(values.map((n) => fifths.filter((other) => other === n).length));
});

const onALine = (x, labels) => ({
  names: ["x"],
  points: { values: Float64Array.from(x), dimensions: 1 },
  classes: ["a", "b"],
  labels: Int32Array.from(labels),
});

test("Fisher's working is its own formula with the point's numbers", async () => {
  // The means are 2 and 6 and the pooled variance 2, so α = 1 and 3, and β = ln ½ − 1 and ln ½ − 9.
  const ownData = onALine([1, 3, 5, 7], [0, 0, 1, 1]);
  const { scene } = await show("gaussian", { data: "own-f", method: "fisher", step: "2", point: "2" }, "en", {
    ownData,
  });
  expect(scene.working[1]).toMatch(/3\\cdot1\+\(-1\.693\) = .*1\.307/);
  expect(scene.working[2]).toMatch(/3\\cdot3\+\(-9\.693\) = .*-0\.6931/);
});

test("scores too small for a double are shown as logs", async () => {
  // Without x = 0, class a has prior ⅓ and one point, 100 widths away: ln(⅓ · 100 · φ(100)) = −4997.41.
  const ownData = onALine([0, 1, 5, 7], [0, 0, 1, 1]);
  const { scene } = await show("parzen-classifier", { data: "own-u", h: "0.01", step: "1" }, "en", { ownData });
  expect(scene.working[1]).toMatch(/\\ln.*-4997\.41/);
});

test("a constant feature does not stop the Parzen classifier", async () => {
  const line = onALine([0, 1, 2, 5, 7, 8], [0, 0, 0, 1, 1, 1]);
  const values = Float64Array.from([...line.points.values].flatMap((x) => [4, x]));
  const ownData = { ...line, names: ["c", "x"], points: { values, dimensions: 2 } };
  const { failure, facts } = await show("parzen-classifier", { data: "own-c" }, "en", { ownData });
  expect([failure, facts.errors.inAll]).toEqual([undefined, 0]);
});

test("a prior centred on zero shows a mean of zero, and no rounding error", async () => {
  // Uniform on ±5, so the deviation is 10/√12.
  const { scene } = await show("bayesian-learning", { data: "duda-hart", centre: "0", spread: "5", step: "0" });
  expect(scene.status).toContain("μ₁ = 0 ± 2.887, μ₂ = 0 ± 2.887");
  expect(scene.tables[0].rows[0].cells).toEqual(["μ₁", "0 ± 2.887", "none yet"]);
});
