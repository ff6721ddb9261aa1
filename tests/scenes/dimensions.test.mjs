import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { toLists } from "#api/points.ts";
import { numberLabels } from "#web/base/data/dataset.ts";
import { idOfContent } from "#web/base/data/ids.ts";
import { clouds } from "#web/engine/clouds.ts";
import { variantOf } from "#web/features/exercises/variants.ts";
import { installPython } from "../../scripts/lib/install.mjs";
import { bank } from "../support/problems.mjs";
import { repeated } from "../support/repeat.mjs";
import { experiment, lab, show } from "../support/scene.mjs";

const errorsAt = ({ rules, d: shown }, d = shown) =>
  Object.fromEntries(rules.map(({ method, errors }) => [method, errors[d - 1]]));
const bestAt = (facts, d) => Object.entries(errorsAt(facts, d)).sort(([, a = 1], [, b = 1]) => a - b)[0][0];
const lengths = ({ rules }) => rules.map(({ errors }) => errors.length);

/** scikit-learn divides by the number of points, so each of its covariances is given our divisor and the ridge. */
const PEER = `
import json, sys
import numpy as np
from sklearn.base import BaseEstimator
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier

given = json.load(sys.stdin)
if "sample" in given:
    (X, y), (T, t) = [[np.array(part) for part in given[name]] for name in ("sample", "test")]
else:
    pixels, digits = load_digits(return_X_y=True)
    axes = PCA(svd_solver="full").fit(pixels[:1297])
    X, y, T, t = axes.transform(pixels[:1297]), digits[:1297], axes.transform(pixels[1297:]), digits[1297:]
ridge = given["ridge"]

class Covariance(BaseEstimator):
    def __init__(self, factor=None):
        self.factor = factor
    def fit(self, X):
        biased = np.atleast_2d(np.cov(X.T, bias=True))
        self.covariance_ = biased * (self.factor or len(X) / (len(X) - 1)) + ridge * np.eye(X.shape[1])
        return self

def errors(d):
    naive = GaussianNB(var_smoothing=0).fit(X[:, :d], y)
    naive.var_ = naive.var_ * (naive.class_count_ / (naive.class_count_ - 1))[:, None] + ridge
    pooled = Covariance(len(y) / (len(y) - len(set(y))))
    fitted = {
        "naive": naive,
        "fisher": LinearDiscriminantAnalysis(solver="lsqr", covariance_estimator=pooled).fit(X[:, :d], y),
        "gaussian": QuadraticDiscriminantAnalysis(solver="eigen", covariance_estimator=Covariance(), tol=0).fit(X[:, :d], y),
        "neighbours": KNeighborsClassifier(5).fit(X[:, :d], y),
    }
    return {name: float(np.mean(rule.predict(T[:, :d]) != t)) for name, rule in fitted.items()}

print(json.dumps([errors(d) for d in given["counts"]]))
`;

const peer = (given) => JSON.parse(execFileSync(installPython(), ["-c", PEER], { input: JSON.stringify(given) }));

describe("the test errors are scikit-learn’s", () => {
  test("on the clouds", async () => {
    const counts = [1, 2, 3, 7, 20, 50, 99];
    const source = clouds(lab, { m: 200, seed: 1 });
    const [sample, held] = [source, source.test].map(({ points, labels }) => [toLists(points), [...labels]]);
    const { facts } = await show("dimensions");
    expect(counts.map((d) => errorsAt(facts, d))).toEqual(peer({ sample, test: held, counts, ridge: 0 }));
  });

  test.each([
    [4, [1, 2, 5, 10, 20, 40, 61]],
    [0, [3, 10, 30]],
  ])("on the principal axes of the digits, with the ridge %i", async (ridge, counts) => {
    const { facts } = await show("dimensions", { data: "digits", ridge: String(ridge) });
    expect(counts.map((d) => errorsAt(facts, d))).toEqual(peer({ counts, ridge }));
  });
});

test("the plug-in, Fisher and naive Bayes lead in turn, in at least 16 of 20 samples of the clouds", async () => {
  const leaders = [];
  for (let seed = 1; seed <= 20; seed++) {
    const { facts } = await show("dimensions", { seed: String(seed) });
    leaders.push([4, 20, 99].map((d) => bestAt(facts, d)).join());
  }
  expect(leaders.filter((order) => order === "gaussian,fisher,naive").length).toBeGreaterThanOrEqual(16);
});

describe("the experiments show what they say:", () => {
  test("twenty points to a class end the curves where the covariances go flat", async () => {
    const { facts, scene } = await experiment("dimensions", "few");
    expect(lengths(facts)).toEqual([100, 40 - 2, 20 - 1, 100]);
    expect(scene.tables[0].rows[2].cells).toEqual(["Plug-in", "990", "no fit"]);
    const mended = await experiment("dimensions", "few", { ridge: String(scene.actions[0].patch.ridge) });
    expect(lengths(mended.facts)).toEqual([100, 100, 100, 100]);
  });

  test("a large sample puts the plug-in first, and leaves the neighbours far from the Bayes error", async () => {
    const { facts } = await experiment("dimensions", "many");
    expect([facts.d, bestAt(facts)]).toEqual([30, "gaussian"]);
    expect(errorsAt(facts).neighbours - facts.bayes[29]).toBeGreaterThan(0.1);
  });

  test("a ridge lets the plug-in use every feature", async () => {
    const { facts } = await experiment("dimensions", "ridge");
    expect(facts.d).toBe(100);
    expect(errorsAt(facts).gaussian).toBeLessThan(0.25);
  });

  test("twenty pixels are worth far less than twenty axes", async () => {
    const [axes, pixels] = [await experiment("dimensions", "digits"), await experiment("dimensions", "pixels")];
    for (const [method, error] of Object.entries(errorsAt(axes.facts)))
      expect(errorsAt(pixels.facts)[method]).toBeGreaterThan(3 * error);
  });
});

test("the Bayes error is that of the ticked features, and is not given for axes", async () => {
  // Feature 2 alone says nothing. With feature 1 the means are 1.512 apart, and the tail beyond half of that is 22.48%.
  const { facts } = await show("dimensions", { features: "2,1" });
  expect(facts.bayes).toEqual([expect.closeTo(0.5, 6), expect.closeTo(0.2248, 4)]);
  expect((await show("dimensions", { basis: "principal" })).facts.bayes).toBeUndefined();
});

test("a large table of one’s own is subsampled, says so, and gives up a third as a test set", async () => {
  const values = Float64Array.from({ length: 3 * 6000 }, (_, n) => Math.sin(n * n) + (Math.floor(n / 3) % 2));
  const labels = numberLabels([..."ab".repeat(3000)]);
  const ownData = { names: ["a", "b", "c"], points: { values, dimensions: 3 }, ...labels };
  const { facts, scene } = await show("dimensions", { data: idOfContent(ownData) }, "en", { ownData });
  expect(facts.sizes).toEqual({ paired: 200, training: 3333, test: 1667 });
  expect(scene.notes).toEqual(["To stay quick, this lab uses 5,000 of the 6,000 points."]);
});

test("the export has a row for each d, with gaps where there is no fit", async () => {
  const { facts, output } = await show("dimensions", { step: "2" }, "en", { wanted: "trace" });
  const columns = Object.fromEntries(output.map(({ name, values }) => [name, values]));
  expect(Object.values(columns).map((values) => values[2])).toEqual([
    ...[3, facts.crowding.relativeSpread, facts.window.inside.length],
    ...Object.values(errorsAt(facts)),
    facts.bayes[2],
  ]);
  expect(columns["test error (gaussian)"].slice(98)).toEqual([expect.any(Number), null]);
});

test.each([
  { repeat: "m" },
  { repeat: "seed", method: "fisher" },
  { repeat: "k", method: "neighbours", data: "wine" },
  { repeat: "seed", data: "wine" },
  { repeat: "ridge", method: "gaussian", data: "digits" },
])("each dot of Repeat has the error that its run shows with all the features, for %j", async (raw) => {
  const { findings, dot } = await repeated("dimensions", { ...raw, runs: "3" });
  expect(findings.sound).toHaveLength(3);
  for (const run of findings.sound) {
    const { facts, settings } = await show("dimensions", dot(run));
    expect([facts.d, run.values["test error"]]).toEqual([facts.timeline.length, errorsAt(facts)[settings.method]]);
  }
});

test("Repeat counts apart the samples that are too small for the plug-in", async () => {
  const { findings, summary } = await repeated("dimensions", { repeat: "m", method: "gaussian", runs: "3" });
  expect(findings.sound.map(({ value }) => value)).toEqual([320, 5000]);
  expect(summary).toContain("Runs that could not be made: 1.");
});

test.each(["dimensions.spread", "dimensions.window", "dimensions.cost"])(
  "no one answer to %s is right in more than 8 of 100 variants",
  (id) => {
    const answers = Array.from(
      { length: 400 },
      (_, n) => variantOf(lab, id, bank.get(id), { variant: n + 1 }).parts[0].answer[0],
    );
    const hits = (guess) => answers.filter((answer) => Math.abs(guess - answer) <= 0.01 * answer).length;
    expect(Math.max(...answers.map(hits)) / answers.length).toBeLessThanOrEqual(0.08);
  },
);
