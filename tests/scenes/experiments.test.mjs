import { describe, expect, test } from "vitest";
import { applyPatch } from "#web/base/settings/fields.ts";
import { humps, sum } from "../support/data.mjs";
import { experiment, show } from "../support/scene.mjs";

// Each experiment promises that something can be seen. These tests check that it really happens.

describe("parzen", () => {
  test("a small h gives many spikes, and a large one a single hump", async () => {
    expect(humps((await experiment("parzen", "narrow")).facts.curves.sum.y)).toBeGreaterThan(12);
    expect(humps((await experiment("parzen", "wide")).facts.curves.sum.y)).toBe(1);
  });

  test("an empty window gives exactly zero", async () => {
    const { facts, scene } = await experiment("parzen", "empty");
    expect(facts.working).toMatchObject({ inside: 0, density: 0 });
    expect(scene.status).toContain("exactly 0");
  });

  test("a variable window has more than all the probability, even within the plot", async () => {
    const { x, y } = (await experiment("parzen", "variable")).facts.curves.sum;
    expect(sum(y) * (x[1] - x[0])).toBeGreaterThan(1.1);
  });
});

describe("kmeans", () => {
  test("a bad start ends far above a good one", async () => {
    const good = await experiment("kmeans", "trapped", { means: "-4,-1;0,3;4,-1.5" });
    expect((await experiment("kmeans", "trapped")).facts.frame.squaredError).toBeGreaterThan(
      3 * good.facts.frame.squaredError,
    );
  });

  const agreement = (found, truth) => found.filter((label, i) => label === truth[i]).length / truth.length;

  test("stretched clusters are cut across, though EM finds them", async () => {
    const { facts, data } = await experiment("kmeans", "stretched");
    expect(Math.abs(agreement(facts.labels, data.labels) - 0.5)).toBeLessThan(0.25);
    const { shares } = (await experiment("em", "stretched", { step: "last" })).facts;
    expect(
      agreement(
        data.labels.map((_, i) => Number(shares.values[2 * i] < 0.5)),
        data.labels,
      ),
    ).toBeGreaterThan(0.98);
  });

  test("the small cluster is too large by k-means and right by EM", async () => {
    const { frame, em } = (await experiment("kmeans", "uneven")).facts;
    expect(frame.counts[1] / 400).toBeGreaterThan(0.25);
    expect(em.frame.weights[1]).toBeCloseTo(0.15, 1);
  });

  test("a cluster is empty", async () => {
    expect((await experiment("kmeans", "empty")).scene.notes[0]).toContain("Cluster 3 was empty");
  });
});

describe("em", () => {
  test("the swapped start climbs the lower peak of Figure 6.3", async () => {
    expect((await experiment("em", "lowerPeak")).scene.status).toContain("(2.085, −1.257)");
  });

  test("symmetric components never part", async () => {
    const { means, stop } = (await experiment("em", "symmetric")).facts.frame;
    expect(stop).toBe("converged");
    expect(means[0]).toEqual(means[1]);
  });

  test("a loose δ stops far below where a tight one does", async () => {
    expect((await experiment("em", "loose")).facts.frame.logLikelihood).toBeLessThan(-1280);
    expect((await experiment("em", "loose", { delta: "1e-4" })).facts.frame.logLikelihood).toBeCloseTo(-1130.26, 1);
  });

  test("a component collapses, and the page says what to try", async () => {
    const { scene } = await experiment("em", "collapse");
    expect(scene.failed).toBe(true);
    expect(scene.status).toMatch(/Component 2 collapsed.*onto x₄, ringed/);
    expect(scene.mends.map(({ label }) => label)).toEqual([
      "Leave it out",
      expect.stringMatching(/^Add a ridge/),
      "Start elsewhere",
    ]);
  });

  test("the deaths take about two thousand iterations to reach Hasselblad's rates", async () => {
    const { facts, scene } = await experiment("em", "deaths");
    expect(facts.frame.iteration).toBeCloseTo(2000, -3);
    expect(scene.status).toContain("The rates are (1.256, 2.663).");
  });

  test("the two coins' biases are found without their labels", async () => {
    const { frame } = (await experiment("em", "coins", { step: "last" })).facts;
    expect(frame.means.map(([heads]) => heads / 10)).toEqual([0.35, 0.65].map((bias) => expect.closeTo(bias, 1)));
  });
});

describe("growing-em", () => {
  test("finds two components in Old Faithful and three in the galaxies", async () => {
    expect((await show("growing-em", { step: "last" })).facts.frame.weights).toHaveLength(2);
    expect((await experiment("growing-em", "galaxies")).facts.frame.weights).toHaveLength(3);
  });

  test("the printed rule does not stop", async () => {
    expect((await experiment("growing-em", "endless")).facts.frame.stop).toBe("component-limit");
  });

  test.each(["soon", "even"])("%s stops with one component, which is called the worse fit", async (name) => {
    const { facts, scene } = await experiment("growing-em", name);
    expect(facts.frame).toMatchObject({ stop: "explained", weights: [1] });
    expect(scene.notes[0]).toContain("worse fit");
  });
});

test("stepping through the EM that follows k-means ends at the mixture that was shown", async () => {
  const { scene, facts } = await show("kmeans", { data: "overlapping", step: "last", "with-em": "true" });
  const [{ lesson, patch }] = scene.actions;
  const raw = applyPatch({ step: "last" }, patch);
  expect((await show(lesson, raw)).facts.frame.means.flat()).toEqual(
    facts.em.frame.means.flat().map((mean) => expect.closeTo(mean, 9)),
  );
});
