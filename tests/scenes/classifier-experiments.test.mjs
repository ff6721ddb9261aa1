import { expect, test } from "vitest";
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
