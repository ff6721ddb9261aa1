import { describe, expect, test } from "vitest";
import { toRows } from "#api/points.ts";
import { dataSet, normal, sum } from "../support/data.mjs";
import { experiment, show } from "../support/scene.mjs";

// What a plot or its caption claims, against sums worked out here.

const onALine = (x, labels) => ({
  names: ["x"],
  points: toRows(x),
  ...(labels && { labels: Int32Array.from(labels), classes: ["a", "b", "c"].slice(0, Math.max(...labels) + 1) }),
});
let shown = 0;
const showOwn = (id, ownData, raw) => show(id, { data: `own-${++shown}`, ...raw }, "en", { ownData });
const top = (values) => Array.from(values).reduce((a, b) => Math.max(a, b));
const digits = Array.from({ length: 10 }, (_, n) => n);

/** The height of the tallest curve, which must fit under the top of its axis. */
function drawnPeak({ scene }) {
  const plot = scene.plots.find(({ id }) => id === "data");
  const peak = top(plot.marks.filter(({ kind }) => kind === "line").map(({ y }) => top(y)));
  expect(plot.y.range[1]).toBeGreaterThanOrEqual(peak);
  return peak;
}

const parzenPeak = (x, h, kernel = (z) => normal(z, 0, 1), m = x.length) =>
  top(Array.from({ length: 2001 }, (_, n) => sum(x.map((value) => kernel((n / 200 - value) / h))) / (m * h)));

describe("a curve has its peak", () => {
  test.each([1000, 1e6, -1e12])("in Parzen, beside a point at %d", async (far) => {
    const view = await showOwn("parzen", onALine([...digits, far]), { step: "last" });
    expect(drawnPeak(view) / parzenPeak([...digits, far], view.facts.widths[0])).toBeCloseTo(1, 2);
  });

  test("with a kernel that has an edge, between two points, and among thousands", async () => {
    const quartic = (z) => (Math.abs(z) < 1 ? (15 / 16) * (1 - z * z) ** 2 : 0);
    const pair = await showOwn("parzen", onALine([4, 5, 1e5]), { step: "last", kernel: "quartic", h: "2" });
    expect(drawnPeak(pair) / parzenPeak([4, 5, 1e5], 2, quartic)).toBeCloseTo(1, 2);
    const many = [...Array.from({ length: 5000 }, (_, i) => 5 + 4 * Math.sin(i) ** 3), 1e6];
    const view = await showOwn("parzen", onALine(many), { step: "last", h: "0.3" });
    expect(drawnPeak(view) / parzenPeak(many, 0.3)).toBeCloseTo(1, 2);
  });

  const apart = onALine([...digits, 1e6, 1.5e6], [...digits.map(() => 0), 1, 1]);

  test("in the classifiers", async () => {
    const windows = await showOwn("parzen-classifier", apart, { h: "1" });
    expect(drawnPeak(windows) / parzenPeak(digits, 1, undefined, 12)).toBeCloseTo(1, 2);
    const gaussians = await showOwn("gaussian", apart, { step: "2" });
    expect(drawnPeak(gaussians) / ((10 / 12) * normal(0, 0, 82.5 / 9))).toBeCloseTo(1, 2);
  });

  test("except a collapsed component's, which the caption says", async () => {
    const plot = (await experiment("em", "collapse")).scene.plots.at(-1);
    expect([plot.y.range[1] < 2, plot.caption]).toEqual([true, expect.stringContaining("cut off")]);
  });

  test("in EM and in Bayesian learning", async () => {
    const em = await showOwn("em", apart, { means: "4;1e6", covariances: "1;1e11", weights: "0.5,0.5" });
    expect(drawnPeak(em) / (0.5 * normal(0, 0, 1))).toBeCloseTo(1, 2);
    const { facts } = await show("bayesian-learning", { weight: "0.5", sigma: "0.01", known: "-2.0137", step: "0" });
    expect(top(facts.curves.terms[0]) / (0.5 * normal(0, 0, 1e-4))).toBeCloseTo(1, 2);
  });
});

describe("the picture of a posterior", () => {
  const groups = onALine([-3.1, -2.9, -3.06, 2.2, 2.4, 2.33]);
  const [low, high] = [-3.02, 2.31];

  /** The mass of the picture within two nodes of a pair of means. */
  function massNear({ xRange, yRange, columns, rows, values }, [first, second]) {
    const [across, up] = [(xRange[1] - xRange[0]) / (columns - 1), (yRange[1] - yRange[0]) / (rows - 1)];
    const isNear = (n) =>
      Math.abs(xRange[0] + (n % columns) * across - first) < 2 * across &&
      Math.abs(yRange[0] + Math.floor(n / columns) * up - second) < 2 * up;
    return across * up * sum(Array.from(values).filter((_, n) => isNear(n)));
  }

  test.each(["0.05", "0.001", "0.00001"])("has half its mass at each of two modes, with σ = %s", async (sigma) => {
    const raw = { weight: "0.5", sigma, centre: "0", spread: "5", step: "last" };
    const { facts, scene } = await showOwn("bayesian-learning", groups, raw);
    expect(massNear(facts.grid, [low, high])).toBeCloseTo(0.5, 2);
    expect(massNear(facts.grid, [high, low])).toBeCloseTo(0.5, 2);
    expect(scene.plots[0].caption).toContain("averaged");
  });

  test("is not averaged where it can be drawn", async () => {
    const settings = [
      {},
      { weight: "0.5" },
      { known: "-2" },
      { prior: "normal" },
      { data: "separate", m: "5000", weight: "0.3" },
    ];
    for (const raw of settings)
      for (const step of ["0", "1", "3", "last"]) {
        const { scene } = await show("bayesian-learning", { ...raw, step });
        expect(scene.plots[0].caption, JSON.stringify({ ...raw, step })).not.toContain("averaged");
      }
  });
});

describe("the fewest leave-one-out errors", () => {
  /** Errors of a weighted vote, in which a tie goes to the first class. */
  function errors({ points, labels }, weigh) {
    const classes = [...new Set(labels)];
    return points.filter((x, i) => {
      const others = points.flatMap((p, j) => (j === i ? [] : { d: Math.hypot(...p.map((v, f) => v - x[f])), j }));
      const weights = weigh(others.map(({ d }) => d));
      const votes = classes.map((y) => sum(others.map(({ j }, n) => (labels[j] === y ? weights[n] : 0))));
      return classes[votes.indexOf(Math.max(...votes))] !== labels[i];
    }).length;
  }

  test("are sought over every k", async () => {
    const ripley = dataSet("ripley-train.csv", ["xs", "ys"], "yc");
    const counts = Array.from({ length: 100 }, (_, k) =>
      errors(ripley, (d) => ((edge) => d.map((value) => Number(value < edge)))(d.toSorted((a, b) => a - b)[k + 1])),
    );
    const { facts, scene } = await show("parzen-classifier", { kernel: "box", k: "5" });
    expect(facts.curve.errors).toEqual(counts);
    expect(scene.sidePlots[0].caption).toContain(
      `28, are at k = ${counts.lastIndexOf(28) + 1}. Tried: every k from 1 to 100.`,
    );
  });

  test("are no more than at h = 0.25 on iris, and count the present h", async () => {
    const iris = dataSet("iris.csv", ["Sepal.Length", "Sepal.Width", "Petal.Length", "Petal.Width"], "Species");
    const at = (h) => errors(iris, (d) => d.map((value) => normal(value / h, 0, 1)));
    const raw = { data: "iris", features: "1,2,3,4" };
    const { curve } = (await show("parzen-classifier", raw)).facts;
    expect(at(curve.best)).toBe(Math.min(...curve.errors));
    expect(at(curve.best)).toBeLessThanOrEqual(at(0.25));
    const present = (await show("parzen-classifier", { ...raw, h: "0.12345" })).facts.curve;
    expect(present.errors[present.candidates.indexOf(0.12345)]).toBe(at(0.12345));
  });
});

test("no class is missing from a large sample's plot, or from the points that are left out", async () => {
  const labels = Array.from({ length: 6000 }, (_, i) => (i === 4001 ? 2 : i % 2));
  const ownData = onALine(
    labels.map((y, i) => y + Math.sin(i)),
    labels,
  );
  const { data, facts } = await showOwn("parzen-classifier", ownData, { k: "3" });
  expect([data.shown.length <= 3000, new Set(data.labels).size]).toEqual([true, 3]);
  expect(sum(Array.from(facts.judged, (i) => i % 2)) / facts.judged.length).toBeCloseTo(0.5, 1);
});

test("Frequencies on Two coins is drawn with the answer of each count of heads", async () => {
  const { facts, data } = await show("compare", { data: "coins", m: "2000", "a-method": "frequency", step: "last" });
  const { values, columns } = facts.a.picture.grid;
  const winnerAt = (x) => {
    const node = Math.round(((x - data.xRange[0]) / (data.xRange[1] - data.xRange[0])) * (columns - 1));
    return [0, 1].find((y) => values[2 * node + y] > 0);
  };
  expect([2, 3.4, 6.6, 8].map(winnerAt)).toEqual([0, 0, 1, 1]);
});

test("with eight times the loss on B, the risk rises, but by less than with the old answers", async () => {
  const [before, after] = [
    await show("bayes-rule", { step: "last" }),
    await show("bayes-rule", { step: "last", losses: "1,8" }),
  ];
  const { counts, decisions } = before.facts.table;
  const unchanged = sum(counts.map(([a, b], v) => (decisions[v] === 0 ? 8 * b : a))) / 200;
  expect(after.facts.table.risk).toBeGreaterThan(before.facts.table.risk);
  expect(after.facts.table.risk).toBeLessThan(unchanged);
});

test.each(["kmeans", "em"])("the landscape of %s on other data is not called the book's figure", async (id) => {
  const { scene } = await show(id, { data: "galaxies", k: "2", fixed: "weights,covariances" });
  expect([scene.plots.length, JSON.stringify(scene.plots.map(({ caption }) => caption))]).toEqual([
    2,
    expect.not.stringContaining("Figure"),
  ]);
});

test("a NaN is never written as a number", async () => {
  const { format } = await show("em");
  expect([Number.NaN, -Infinity].map(format.tex)).toEqual(["\\text{—}", "-\\infty"]);
});

test("for an error under 1%, Fisher needs twelve points and neighbours about fifty", async () => {
  const { sizes, a, b } = (await experiment("compare", "right")).facts;
  const needed = ({ errors }) => sizes[errors.findIndex((rate) => rate < 0.01)];
  expect([needed(a), Math.round(needed(b) / 10)]).toEqual([12, 5]);
});
