import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toLists } from "#api/points.ts";
import { fromPixels } from "#web/base/data/image.ts";
import { change } from "#web/base/settings/change.ts";
import { applyPatch } from "#web/base/settings/fields.ts";
import { resolve } from "#web/base/settings/resolve.ts";
import { traitsOfSet } from "#web/features/own-data/database.ts";
import { rulesOf } from "#web/lessons/index.ts";
import { inPython } from "../support/python.mjs";
import { lateSet, show } from "../support/scene.mjs";

const plotOf = ({ scene }, id) => [...scene.plots, ...scene.sidePlots].find((plot) => plot.id === id);
const picturesOf = (shown, id) => plotOf(shown, id).marks.flatMap(({ picture }) => picture ?? []);
const near = (rows, digits = 8) => rows.map((row) => row.map((value) => expect.closeTo(value, digits)));

/** Each digit as one might draw it with a mouse, within a square of side 100. */
const DRAWN = [
  "50,90,33,80,26,50,33,20,50,10,67,20,74,50,67,80,50,90",
  "50,90,50,10",
  "28,75,40,90,58,90,66,72,55,45,28,12,78,12",
  "28,82,48,92,66,80,60,62,45,54,66,44,72,24,52,10,28,16",
  "48,92,22,38,80,40;64,70,54,8",
  "74,90,32,88,30,56,52,58,66,42,60,18,42,10,28,16",
  "56,92,36,70,28,35,38,12,60,10,74,26,62,44,32,36",
  "26,88,74,88,44,10;32,50,78,52",
  "50,54,32,72,48,91,68,76,50,54,31,30,48,9,68,28,50,54",
  "66,76,50,91,30,78,36,58,62,60,68,74,72,36,62,14,32,12",
];

test("the digits, which the build packs, are those of their file", async () => {
  const file = readFileSync(new URL("../../web/src/base/data/sets/digits.csv", import.meta.url), "utf8");
  const { names, points, labels, classes } = await lateSet("digits");
  const rows = toLists(points).map((row, i) => [...row, classes[labels[i]]]);
  expect([[...names, "digit"], ...rows].join("\n")).toBe(file.trim());
});

describe("a digit that is drawn", () => {
  const read = async (lesson, drawing) => (await show(lesson, { data: "digits", drawing })).facts.reading;

  test.each(["gaussian", "parzen-classifier"])("is read as itself in the %s lab", async (lesson) => {
    const answers = [];
    for (const drawing of DRAWN) answers.push((await read(lesson, drawing)).decision);
    expect(answers).toEqual([...DRAWN.keys()]);
  });

  test("is the same if it is small and in a corner", async () => {
    const small = DRAWN[4].replace(/\d+/g, (value) => value / 4);
    expect((await read("gaussian", small)).pixels).toEqual((await read("gaussian", DRAWN[4])).pixels);
  });

  test.each(["50,50", "0,0,0,0", "0,50,100,50"])("may be only %s", async (drawing) => {
    const { pixels, posterior } = await read("gaussian", drawing);
    expect(Math.max(...pixels)).toBe(16);
    expect(posterior.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
  });

  test.each(["1,2,3", "a,b", "0,101", "1,1,".repeat(600).concat("1,1")])(
    "is refused if its link is damaged",
    async (drawing) => {
      const { problems, facts } = await show("gaussian", { data: "digits", drawing });
      expect([problems.map(({ name }) => name), facts.reading.index]).toEqual([["drawing"], 0]);
    },
  );

  test("gains a line at a time, kept on the pad and within what a link takes", async () => {
    const raw = { data: "digits", drawing: "10,10,20,20" };
    const { trace } = plotOf(await show("gaussian", raw), "pad");
    expect(
      applyPatch(
        raw,
        trace([
          [-5, 30.2],
          [0, 31],
          [140, 50],
        ]),
      ).drawing,
    ).toBe("10,10,20,20;0,30,100,50");
    const scribble = Array.from({ length: 2000 }, (_, n) => [10 * (n % 10), n % 97]);
    expect((await show("gaussian", applyPatch(raw, trace(scribble)))).problems).toEqual([]);
  });
});

describe("the pictures of the digits' means", async () => {
  const points = toLists((await lateSet("digits")).points);
  const valuesOf = (shown) => picturesOf(shown, "means").map(({ values }) => values);

  test("are those of scikit-learn's k-means, and sharpen from a blur", async () => {
    const [start, end] = [
      await show("kmeans", { data: "digits" }),
      await show("kmeans", { data: "digits", step: "last" }),
    ];
    const { means, contrasts } = inPython(
      `
from sklearn.cluster import KMeans
means = KMeans(10, init=np.array(start), n_init=1, tol=0).fit(points).cluster_centers_
result = dict(means=means, contrasts=[np.var(start, axis=0).sum(), means.var(0).sum()])`,
      { points, start: valuesOf(start) },
    );
    expect(valuesOf(end)).toEqual(near(means));
    expect(contrasts[1]).toBeGreaterThan(50 * contrasts[0]);
  });

  test("are those of a Bernoulli mixture of ink and paper", async () => {
    const [start, later] = [await show("em", { data: "digits" }), await show("em", { data: "digits", step: "10" })];
    const means = inPython(
      `
from scipy.special import softmax, xlogy
x, p, w = (np.array(points) >= 8) * 1.0, np.array(start), np.full(10, 0.1)
for _ in range(5):
    g = softmax(np.log(w) + (xlogy(x[:, None], p) + xlogy(1 - x[:, None], 1 - p)).sum(2), axis=1)
    w, p = g.mean(0), np.minimum(1, g.T @ x / g.sum(0)[:, None])
result = p`,
      { points, start: valuesOf(start) },
    );
    expect(valuesOf(later)).toEqual(near(means));
    expect(picturesOf(later, "means")[0].darkest).toBe(1);
    expect(later.scene.notes).toEqual([expect.stringContaining("Bernoulli")]);
  });

  test.each([
    [{ trials: "16" }, 16],
    [{ trials: "4" }, 4],
    [{ family: "diagonal" }, 16],
  ])("come with %o too", async (raw, darkest) => {
    const { facts, data } = await show("em", { data: "digits", step: "last", delta: "0.1", ...raw });
    expect([facts.frame.stop, Math.max(...data.summary.greatest)]).toEqual(["converged", darkest]);
  });
});

describe("the photograph", async () => {
  const points = toLists((await lateSet("photo")).points);

  test("is repainted at each step with the nearest mean, and exports that picture", async () => {
    const raw = { data: "photo", k: "4", step: "3" };
    const shown = await show("kmeans", raw, "en", { wanted: "picture" });
    const [picture] = picturesOf(shown, "picture");
    const { nearest, means } = inPython(
      `
from sklearn.cluster import KMeans
fit = KMeans(4, init=np.array(start), n_init=1, max_iter=1, tol=0).fit(points)
result = dict(nearest=fit.predict(points), means=fit.cluster_centers_)`,
      { points, start: shown.facts.start },
    );
    expect([picture.columns, picture.rows]).toEqual([600, 400]);
    expect([picture.colours]).toEqual(near([means.flat()], 1));
    // The two break ties between means differently.
    expect(nearest.filter((j, i) => j !== picture.indices[i]).length).toBeLessThan(100);
    expect(shown.output).toEqual(picture);
  });

  test("is repainted by EM with the likeliest component", async () => {
    const shown = await show("em", { data: "photo", k: "3", step: "5", delta: "0.9" });
    const { weights, means, covariances } = shown.facts.frame;
    const likeliest = inPython(
      `
from scipy.stats import multivariate_normal
result = np.argmax([np.log(w) + multivariate_normal(m, s).logpdf(points) for w, m, s in zip(weights, means, covariances)], 0)`,
      { points, weights, means, covariances },
    );
    const [picture] = picturesOf(shown, "picture");
    expect(shown.facts.frame.phase).toBe("expect");
    expect(likeliest.filter((j, i) => j !== picture.indices[i])).toEqual([]);
    expect(picture.colours).toEqual(means.flat());
  });

  test("selects the pixel that is clicked", async () => {
    const raw = { data: "photo", k: "1" };
    const patch = plotOf(await show("kmeans", raw), "picture").pick([250.5, 399.5 - 120]);
    expect((await show("kmeans", applyPatch(raw, patch))).facts.selected.at).toEqual(points[120 * 600 + 250]);
  });
});

test("a picture of two colours opens with two clusters", () => {
  const data = Uint8Array.from({ length: 400 }, (_, n) => (n < 120 ? 0 : 255));
  const traits = traitsOfSet(fromPixels({ data, width: 10, height: 10 }));
  expect(resolve(rulesOf("kmeans"), { data: "own-logo" }, () => traits).settings.k).toBe(2);
});

test.each(["kmeans", "em"])("%s opens the digits with ten means, even after a new start elsewhere", async (lesson) => {
  const { controls } = await show(lesson);
  const restarted = change(rulesOf(lesson), {}, controls.find(({ name }) => name === "start").patch);
  expect(resolve(rulesOf(lesson), change(rulesOf(lesson), restarted, { data: "digits" })).settings.k).toBe(10);
});

test.each([
  ["gaussian", {}],
  ["gaussian", { method: "fisher" }],
  ["parzen-classifier", {}],
])("in %s %o the arithmetic is of the digit that is drawn", async (lesson, raw) => {
  const { scene } = await show(lesson, { data: "digits", drawing: DRAWN[4], ...raw });
  expect(scene.working.at(-1)).toMatch(/^a\(x\) = .*text\{4\}/);
});
