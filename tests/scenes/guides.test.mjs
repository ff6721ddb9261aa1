import { describe, expect, test } from "vitest";
import { LANGUAGES } from "#web/base/text/index.ts";
import { LESSON_IDS, loadStages } from "#web/lessons/index.ts";
import { humps, sum } from "../support/data.mjs";
import { show } from "../support/scene.mjs";

// A stage asks for a prediction and names the right one. Each check gets the facts before and after the reveal, and
// holds the lab to what the stage's text says.

const answersOfB = ({ table }) => table.decisions.filter((y) => y === 1).length;
const decisionAt = ({ table }, x) => table.decisions[[...table.values].indexOf(x)];
const near = (value, digits) => expect.closeTo(value, digits);

/** The class that wins at each node of a picture of two classes, row by row; −1 where neither has a vote. */
function winners({ picture: { grid } }) {
  const at = (node) => [grid.values[2 * node], grid.values[2 * node + 1]];
  const winner = ([a, b]) => (a > 0 || b > 0 ? Number(b > a) : -1);
  return Array.from({ length: grid.rows }, (_, r) =>
    Array.from({ length: grid.columns }, (_, c) => winner(at(r * grid.columns + c))),
  );
}
const crossings = (facts) => winners(facts).map((row) => row.filter((y, c) => c > 0 && y !== row[c - 1]).length);
const area = (facts, y) =>
  winners(facts)
    .flat()
    .filter((winner) => winner === y).length;

const CHECKS = {
  "bayes-rule": {
    count(_, { table }) {
      const counts = table.counts.map(([a]) => a);
      expect([3, 4]).toContain(table.values[counts.indexOf(Math.max(...counts))]);
    },
    rule(_, after) {
      expect([decisionAt(after, 3), decisionAt(after, 7)]).toEqual([0, 1]);
      expect(after.table.priors[1]).toBeLessThan(0.5);
    },
    threshold(_, { table }) {
      const missed = sum(table.counts.map(([a, b], n) => (table.values[n] < 5.5 ? b : a)));
      expect(missed / 200).toBeCloseTo(table.risk, 12);
    },
    losses: (before, after) => expect(answersOfB(after)).toBeGreaterThan(answersOfB(before)),
    priors: (before, after) => expect(answersOfB(after)).toBeLessThan(answersOfB(before)),
    few: (_, { table }) => expect(new Set(table.decisions)).toEqual(new Set([-1, 0, 1])),
  },
  parzen: {
    window(before, after) {
      expect(before.working).toMatchObject({ inside: 10, density: near(10 / 50, 12) });
      expect(after.working).toMatchObject({ inside: 12, density: near(12 / 100, 12) });
    },
    bumps: (
      _,
      {
        curves: {
          sum: { x, y },
        },
      },
    ) => expect(sum(y) * (x[1] - x[0])).toBeCloseTo(1, 1),
    narrow: (_, { curves }) => expect(humps(curves.sum.y)).toBeGreaterThan(12),
    wide: (before, after) => expect([humps(before.curves.sum.y), humps(after.curves.sum.y)]).toEqual([2, 1]),
    choose: (_, { judged, widths }) => expect(widths[0]).toBeCloseTo(judged.best, 2),
    variable: (
      _,
      {
        curves: {
          sum: { x, y },
        },
      },
    ) => expect(sum(y) * (x[1] - x[0])).toBeGreaterThan(1),
  },
  "parzen-classifier": {
    vote: (before, after) => expect(sum(crossings(after))).toBeGreaterThan(2 * sum(crossings(before))),
    leaveOut: (_, { errors }) => expect(Math.round(250 / errors.inAll)).toBe(7),
    empty(before, after) {
      expect(area(after, -1)).toBeGreaterThan(area(before, -1));
      expect(after.errors.inAll).toBeGreaterThan(2 * before.errors.inAll);
    },
    neighbours: (before, after) => expect([area(before, -1) > 0, area(after, -1)]).toEqual([true, 0]),
    choose(before, after) {
      expect(after.errors.inAll).toBeLessThan(before.errors.inAll);
      expect(before.score.test).toBeCloseTo(0.15, 2);
      expect(after.score.test).toBeLessThan(0.09);
    },
  },
  gaussian: {
    fit: (_, { classes: [a, b] }) => expect(b.covariance[0][0]).toBeLessThan(a.covariance[0][0] / 4),
    curve(_, after) {
      const rows = winners(after);
      expect(area(after, 1)).toBeGreaterThan(0);
      expect([...rows[0], ...rows.at(-1), ...rows.flatMap((row) => [row[0], row.at(-1)])]).not.toContain(1);
    },
    fisher: (_, after) => expect(Math.max(...crossings(after))).toBe(1),
    losses: (before, after) => expect(area(after, 1)).toBeGreaterThan(area(before, 1)),
    outliers(...both) {
      const [before, after] = both.map(({ own }) => own.score.truth.error);
      expect(after).toBeLessThan(before / 2);
      expect([before, after]).toEqual([near(0.09, 2), near(0.03, 2)]);
    },
  },
  kmeans: {
    assign: (_, { cells: [a, b] }) =>
      expect(a.filter((p) => b.some((q) => Math.hypot(p[0] - q[0], p[1] - q[1]) < 1e-9))).toHaveLength(2),
    update: (before, after) => expect(after.frame.squaredError).toBeLessThan(before.frame.squaredError),
    mirror: (_, { frame }) => expect(frame.means.flat()).toEqual([near(1.684, 3), near(-2.176, 3)]),
    trapped: (_, { frame }) => expect(frame.means.filter(([x]) => x > 2)).toHaveLength(2),
    stretched(before, after) {
      for (const j of [0, 1]) expect(Math.abs(after.frame.means[j][0] - before.frame.means[j][0])).toBeGreaterThan(1);
    },
  },
  em: {
    expect: (_, { working }) => expect(working.responsibilities[0]).toBeCloseTo(0.5, 1),
    weights: (before, after) =>
      expect(after.frame.weights[0]).toBeCloseTo(sum(before.shares.values.filter((_, n) => n % 2 === 0)) / 25, 12),
    means: (before) => expect(Math.min(...before.shares.values)).toBeGreaterThan(0),
    bound(before, after) {
      const [x, likelihood, bound] = [0, 1, 2].map((column) => after.bound.rows.map((row) => row[column]));
      const [from, to] = [0, 1].map((t) => x.findIndex((place) => Math.abs(place - t) < 1e-9));
      expect([likelihood[from], bound[from]]).toEqual(Array(2).fill(near(before.frame.logLikelihood, 6)));
      expect(likelihood[to]).toBeCloseTo(after.frame.logLikelihood, 6);
      expect(bound[to]).toBe(Math.max(...bound));
      expect(likelihood[to]).toBeGreaterThan(bound[to]);
    },
    peaks: (_, { frame }) => expect(frame.means.flat()).toEqual([near(2.085, 2), near(-1.257, 2)]),
    symmetric: (_, { frame }) => expect(frame.means[0]).toEqual(frame.means[1]),
    collapse: (_, { frame }) => expect(frame.stop).toBe("collapsed"),
  },
  "growing-em": {
    inspect: (_, { u }) => expect(u.count).toBe(92),
    add: (_, { frame }) => expect(frame.weights[1]).toBeCloseTo(92 / 272, 12),
    endless: (_, { frame }) => expect(frame.stop).toBe("component-limit"),
    guard: (before, after) => expect([before.frame.weights.length, after.frame.weights.length]).toEqual([6, 2]),
    soon: (_, { frame, u }) => expect([frame.weights.length, u.count]).toEqual([1, 3]),
  },
  "bayesian-learning": {
    first(_, { grid: { values, columns } }) {
      // Each arm of a cross reaches the edge, and the corners stay empty.
      const top = Math.max(...values);
      const corner = values.findLastIndex((value) => value > 0);
      expect(Math.max(...values.slice(corner - (corner % columns), corner))).toBeGreaterThan(top / 4);
      expect(Math.max(...values.filter((_, n) => n % columns === corner % columns))).toBeGreaterThan(top / 4);
      expect(values[corner]).toBeLessThan(top / 10);
    },
    recursion(_, { deviations }) {
      expect(deviations[1]).toBeGreaterThan(1 / Math.sqrt(17));
      expect(deviations[1]).toBeLessThan(0.27);
    },
    predict: (_, { curves, ml }) => expect(Math.max(...curves.terms[1])).toBeLessThan(0.8 * Math.max(...ml.terms[1])),
    modes: (_, { means }) => expect(means[0]).toBeCloseTo(means[1], 6),
    many(before, after) {
      expect(Math.abs(before.means[1] - before.ml.means[1])).toBeGreaterThan(0.05);
      expect(after.means[1]).toBeCloseTo(after.ml.means[1], 2);
    },
  },
  compare: {
    floor: (_, { b, bayes }) => expect(Math.abs(b.errors.at(-1) - bayes.error)).toBeLessThan(0.015),
    right(before, after) {
      expect(Math.max(before.a.errors.at(-1), before.b.errors.at(-1))).toBeLessThan(0.02);
      expect(after.sizes[1]).toBe(20);
      expect(after.b.errors[1]).toBeGreaterThan(2 * after.a.errors[1]);
    },
    wrong(_, { a, b, bayes }) {
      expect(b.errors.at(-1) - bayes.error).toBeLessThan(0.015);
      expect(a.errors.at(-1) - bayes.error).toBeGreaterThan(0.05);
    },
    mixture(before, after) {
      expect(after.b.components).toEqual([2, 2]);
      expect(after.b.errors.at(-1)).toBeLessThan(before.b.errors.at(-1));
    },
    counting: (_, { a }) => expect(a.errors.at(-1)).toBe(1),
  },
};

describe.each(LESSON_IDS)("%s", async (id) => {
  const stages = await loadStages(id, "en");

  test("has five to eight stages", () => {
    expect([5, 6, 7, 8]).toContain(stages.length);
  });

  // A button that holds a formula alone has no name for a screen reader.
  test.each(LANGUAGES)("has words in every prediction in %s", async (code) => {
    expect(
      (await loadStages(id, code)).flatMap(({ options }) => options).filter((option) => /^\$[^$]+\$$/.test(option)),
    ).toEqual([]);
  });

  test.each(stages)("the stage $name shows what it says", async ({ name, set, reveal }) => {
    const [before, after] = [await show(id, set), await show(id, { ...set, ...reveal })];
    expect([...before.problems, ...after.problems]).toEqual([]);
    CHECKS[id][name](before.facts, after.facts);
  });
});
