import { readdirSync, readFileSync } from "node:fs";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { LANGUAGES, loadLanguage } from "#web/base/text/index.ts";
import { creditOf, isExact, isWrongKind, mark, matches } from "#web/features/exercises/marking.ts";
import { variantOf, withNumbers, writer } from "#web/features/exercises/variants.ts";
import { loadBank, ownSet } from "#web/lessons/exercises.ts";
import { card, LESSON_IDS } from "#web/lessons/index.ts";
import { TEX_OPTIONS } from "#web/ui/formula.ts";
import { slips, worked } from "../support/pencil.mjs";
import { lab } from "../support/scene.mjs";

const folder = new URL("../fixtures/variants/", import.meta.url);
const released = Object.assign(
  {},
  ...["../variants.json", ...readdirSync(folder)].map((name) =>
    JSON.parse(readFileSync(new URL(name, folder), "utf8")),
  ),
);
const bank = await loadBank(LESSON_IDS, "en");

const variants = (id, count, seed) =>
  Array.from({ length: count }, (_, n) => variantOf(lab, id, bank.get(id), { variant: n + 1, seed }));
const verdicts = ({ parts }, given) => mark(lab, parts, given).map(({ verdict }) => verdict);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The least change that must be refused. */
const tooFar = (key, value, n) =>
  isExact(key) ? 1 : key.within ? 1.1 * key.within[n] : Math.max(0.011 * Math.abs(value), 0.0011);

describe.each([...bank.keys()])("%s", (id) => {
  const all = variants(id, 100);

  test("accepts the pencil's answer, also to three figures, and refuses wrong ones, in 100 variants", () => {
    for (const variant of all) {
      const answers = worked(id, variant.numbers);
      const allRight = variant.parts.map(() => "right");
      // A posterior is integrated numerically; all else is exact.
      const close = (value) => expect.closeTo(value, id.startsWith("bayesian-learning") ? 5 : 8);
      expect(variant.parts.map(({ answer }) => answer)).toEqual(answers.map((answer) => answer.map(close)));
      expect(verdicts(variant, answers)).toEqual(allRight);
      const rounded = answers.map((answer) => answer.map((value) => Number(value.toPrecision(3))));
      expect(verdicts(variant, rounded)).toEqual(allRight);
      for (const [p, key] of variant.parts.entries()) {
        expect(isWrongKind(lab, key, rounded[p])).toBe(false);
        expect(key.boxes?.length ?? (key.within ? answers[p].length : 1)).toBe(answers[p].length);
        for (const [n, value] of answers[p].entries())
          for (const sign of [1, -1]) {
            const off = answers.with(p, answers[p].with(n, value + sign * tooFar(key, value, n)));
            expect(verdicts(variant, off)[p]).toBe("wrong");
          }
      }
    }
  });

  if (all[0].parts.length > 1)
    test("carries a slip forward, so that it costs only its own part", () => {
      for (const { numbers, parts } of all)
        for (const key of parts) {
          const nudged = (value) => (isExact(key) ? (value > 1 ? value - 1 : value + 1) : 0.9 * value + 0.02);
          const spoil = (answer, name) => (name === key.name ? answer.with(0, nudged(answer[0])) : answer);
          const given = worked(id, numbers, spoil);
          // Nothing follows from some slips, such as one that empties a cluster.
          if (!given.flat().every(Number.isFinite)) continue;
          const lost = mark(lab, parts, given).flatMap(({ verdict }, p) => (verdict === "wrong" ? parts[p].name : []));
          expect(lost.filter((name) => name !== key.name)).toEqual([]);
        }
    });

  test("marks any numbers at all, without failing", () => {
    const [{ parts }] = all;
    for (const value of [0, 1, -1, 0.5, 2, 7, 1e-300, 1e300, -1e300]) {
      const given = parts.map(({ answer }) => answer.map(() => value));
      expect(mark(lab, parts, given)).toHaveLength(parts.length);
    }
  });

  test("marks no slip right", () => {
    const hides = (key) => Object.values(key.slips).some((slip) => matches(lab, key, slip, key.answer));
    expect(all.filter(({ parts }) => parts.some(hides))).toEqual([]);
  });

  test("gives students different numbers, and others with an assignment's seed", () => {
    const written = (list) => list.map(({ numbers }) => JSON.stringify(numbers));
    expect(new Set(written(all)).size).toBeGreaterThan(30);
    const seeded = written(variants(id, 100, 2027));
    expect(written(all).filter((numbers, n) => numbers === seeded[n]).length).toBeLessThan(15);
  });

  test("keeps the numbers that lecturers have printed", () => {
    for (const [variant, numbers] of Object.entries(released[id]))
      expect(variantOf(lab, id, bank.get(id), { variant: Number(variant) }).numbers).toEqual(numbers);
  });

  if (all[0].parts.some(({ kind }) => kind === "place"))
    test("has each place that it asks for inside its plot", () => {
      for (const { plot, parts } of all)
        for (const { answer } of parts.filter(({ kind }) => kind === "place"))
          for (const [n, value] of answer.entries()) {
            const [low, high] = [plot.x, plot.y][n].range;
            expect(value).toBeGreaterThan(low);
            expect(value).toBeLessThan(high);
          }
    });

  test.each(LANGUAGES)("has a question with all its numbers, and a working, in %s", async (code) => {
    const { format } = await loadLanguage(code);
    const { text } = (await loadBank([id.split(".")[0]], code)).get(id);
    for (const { numbers, parts, plot } of all.slice(0, 10)) {
      const asks = [text.ask, ...(parts.length > 1 ? parts.map(({ name }) => text.parts[name]) : [])];
      const formulas = [
        ...[...asks.map((ask) => withNumbers(ask, numbers, format)), text.method, ...Object.values(text.hints)].flatMap(
          (words) => words.split("$").filter((_, n) => n % 2),
        ),
        ...parts.flatMap(({ working, boxes = [] }) => [...working(writer(format)), ...boxes]),
      ];
      expect(formulas.join()).not.toMatch(/NaN|undefined|@|—/);
      expect(formulas).not.toContain("");
      expect(Boolean(text.plot)).toBe(Boolean(plot));
      for (const tex of formulas) katex.renderToString(tex, { ...TEX_OPTIONS, throwOnError: true });
    }
  });
});

test.each(Object.entries(slips).flatMap(([id, each]) => Object.entries(each).map((slip) => [id, ...slip])))(
  "%s knows the slip %s",
  (id, name, slipped) => {
    for (const { numbers, parts } of variants(id, 100)) {
      const p = parts.findIndex((key) => name in key.slips);
      const given = worked(id, numbers).with(p, [slipped(numbers)].flat());
      expect(mark(lab, parts, given)[p]).toEqual({ verdict: "wrong", slip: name });
    }
  },
);

/** The share of 200 variants in which one part falls to its best guesses, chosen with all the answers in view. */
function guessed(keys, tries) {
  // A guess at the edge of one answer's tolerance catches its neighbours too.
  const edges = (key) => [0, 0.8, -0.8].map((way) => key.answer.map((value, n) => value + way * tooFar(key, value, n)));
  const guesses = keys.flatMap((key) => (isExact(key) ? [key.answer] : edges(key)));
  const caught = guesses.map((guess) => keys.filter((key) => matches(lab, key, guess, key.answer)));
  const won = new Set();
  for (let n = 0; n < tries; n++) {
    const gain = (list) => list.filter((key) => !won.has(key)).length;
    for (const key of caught.reduce((best, list) => (gain(list) > gain(best) ? list : best))) won.add(key);
  }
  return won.size / keys.length;
}

/** The better of guessing each part, and of filling each with one number in the hope that it is carried forward. */
function blindScore(id) {
  const all = variants(id, 200);
  const byPart = all[0].parts.map((_, p) =>
    guessed(
      all.map(({ parts }) => parts[p]),
      bank.get(id).tries ?? 3,
    ),
  );
  const numbers = [0, 1e-4, 0.5, 1, 2, 1000];
  const fillings = all[0].parts.reduce(
    (lists) => lists.flatMap((list) => numbers.map((value) => [...list, value])),
    [[]],
  );
  const scoreOf = (values, variants) =>
    mean(
      variants.map(({ parts }) => {
        const given = parts.map(({ answer }, p) => answer.map(() => values[p]));
        return creditOf(mark(lab, parts, given));
      }),
    );
  const [[best]] = fillings.map((values) => [values, scoreOf(values, all.slice(0, 10))]).sort(([, a], [, b]) => b - a);
  return Math.max(mean(byPart), scoreOf(best, all));
}

describe.each(LESSON_IDS)("the own set of %s", (lesson) => {
  const ids = ownSet(bank, lesson);
  const exercises = ids.map((id) => bank.get(id));

  test("has six or more, as its card says, with one in parts and one answered on a plot", () => {
    expect(ids.length).toBeGreaterThanOrEqual(6);
    expect(card(lesson).exercises).toBe(ids.length);
    expect(exercises.some(({ parts }) => Object.keys(parts).length > 1)).toBe(true);
    expect(exercises.some(({ parts }) => Object.values(parts).some(({ kind }) => kind === "place"))).toBe(true);
  });

  test("gives the best blind guesses under 25%, and under half of any one exercise", () => {
    const scores = ids.map((id) => [id, blindScore(id)]);
    expect(scores.filter(([, score]) => score >= 0.5)).toEqual([]);
    expect(mean(scores.map(([, score]) => score)), JSON.stringify(scores)).toBeLessThan(0.25);
  });
});
