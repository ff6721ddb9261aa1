import { readFileSync } from "node:fs";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { LANGUAGES, loadLanguage } from "#web/base/text/index.ts";
import { mark, question, taskOf, workingOf } from "#web/features/exercises/variants.ts";
import { EXERCISE_IDS, exerciseIds } from "#web/lessons/exercises.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { pencil, slips } from "../support/pencil.mjs";
import { lab } from "../support/scene.mjs";

const released = JSON.parse(readFileSync(new URL("../fixtures/variants.json", import.meta.url), "utf8"));

test.each(LESSON_IDS)("%s has at least three exercises", (id) => {
  expect(exerciseIds(id).length).toBeGreaterThanOrEqual(3);
});

describe.each(EXERCISE_IDS)("%s", (id) => {
  const tasks = Array.from({ length: 100 }, (_, n) => taskOf(lab, id, n + 1));

  test("accepts the pencil's answer, also to three figures, and refuses wrong ones, in 100 variants", () => {
    for (const task of tasks) {
      const answer = pencil[id](task.numbers);
      // A posterior is integrated numerically; all else is exact.
      expect(task.answer).toBeCloseTo(answer, id.startsWith("bayesian-learning") ? 5 : 8);
      expect(mark(lab, task, answer).right).toBe(true);
      expect(mark(lab, task, Number(answer.toPrecision(3))).right).toBe(true);
      const off = task.kind ? 1 : Math.max(0.011 * Math.abs(answer), 0.0011);
      expect([mark(lab, task, answer + off).right, mark(lab, task, answer - off).right]).toEqual([false, false]);
    }
  });

  test("marks no slip right", () => {
    expect(tasks.filter((task) => Object.values(task.slips).some((slip) => mark(lab, task, slip).right))).toEqual([]);
  });

  test("gives students different numbers", () => {
    expect(new Set(tasks.map(({ numbers }) => JSON.stringify(numbers))).size).toBeGreaterThan(30);
  });

  test("keeps the numbers that lecturers have printed", () => {
    for (const [variant, numbers] of Object.entries(released[id]))
      expect(taskOf(lab, id, Number(variant)).numbers).toEqual(numbers);
  });

  test.each(LANGUAGES)("has a question with all its numbers, and a working, in %s", async (code) => {
    const { format } = await loadLanguage(code);
    for (const task of tasks.slice(0, 10)) {
      const formulas = [
        ...question(task, code, format)
          .split("$")
          .filter((_, n) => n % 2),
        ...workingOf(task, format),
      ];
      expect(formulas.join()).not.toMatch(/NaN|undefined|@|—/);
      for (const tex of formulas) katex.renderToString(tex);
    }
  });
});

test.each(Object.entries(slips).flatMap(([id, each]) => Object.entries(each).map((slip) => [id, ...slip])))(
  "%s knows the slip %s",
  (id, name, slipped) => {
    const marks = Array.from({ length: 100 }, (_, n) => taskOf(lab, id, n + 1)).map((task) =>
      mark(lab, task, slipped(task.numbers)),
    );
    expect(marks).toEqual(Array(100).fill({ right: false, slip: name }));
  },
);
