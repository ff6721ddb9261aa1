import { describe, expect, test } from "vitest";
import { readLink } from "#web/base/settings/link.ts";
import { LANGUAGES, loadLanguage } from "#web/base/text/index.ts";
import { mark } from "#web/features/exercises/marking.ts";
import { sourcesOf } from "#web/features/exercises/own/quantities.ts";
import { fenced } from "#web/features/notes/edits.ts";
import { LESSON_IDS, loadLesson } from "#web/lessons/index.ts";
import { normal } from "../support/pencil/formulas.mjs";
import { errorAfterUpdate, noteFixture, numbersIn, problemsIn } from "../support/problems.mjs";
import { lab, show } from "../support/scene.mjs";

const released = JSON.parse(noteFixture("problems.json"));

async function problem(head, code) {
  const [made] = (await problemsIn(fenced("problem mine", head, "Well?"), code)).problems;
  return made;
}

async function hundred(made, seed) {
  const tasks = [];
  for (let variant = 1; variant <= 100; variant++) tasks.push(await made.pose({ variant, seed }));
  return tasks;
}

const column = ({ rows }, ...columns) => rows.map(({ cells }) => columns.flatMap((c) => numbersIn(String(cells[c]))));
const isRight = ({ parts }, answer) => mark(lab, parts, [[answer]])[0].verdict === "right";

describe("a pencil solves it from what the student is given, in 100 variants", () => {
  test("a squared error", async () => {
    const { seed, problems } = await problemsIn(noteFixture("version-2.md"));
    const tasks = await hundred(problems[2], seed);
    const answers = tasks.map(({ tables: [points, clusters] }) =>
      errorAfterUpdate(column(points, 1, 2), column(clusters, 2)),
    );
    expect(tasks.filter((task, n) => !isRight(task, answers[n]) || isRight(task, 1.03 * answers[n]))).toEqual([]);
    expect(new Set(answers).size).toBe(100);
  });

  test("a Parzen estimate, from a line of the arithmetic", async () => {
    const settings = "lesson=parzen&data=overlapping&m=5&features=1&h=0.7&probe=0.3&step=last";
    const made = await problem({ settings, show: "points, table", answer: "working.4.5" });
    for (const task of await hundred(made)) {
      // The table has the estimate in it, and is left out.
      expect(task.tables).toHaveLength(1);
      const kernels = column(task.tables[0], 1).map(([x]) => normal(0.3, x, 0.7 ** 2));
      expect(isRight(task, kernels.reduce((sum, value) => sum + value) / 5)).toBe(true);
    }
  });
});

test("a variant has the same sample in every language, and another with another seed", async () => {
  const head = {
    settings: "lesson=em&data=overlapping&m=30&step=0",
    show: "lab",
    reveal: "step=2",
    answer: "status.1",
  };
  const [english, russian] = [await problem(head, "en"), await problem(head, "ru")];
  const seen = async (made, seed) => (await hundred(made, seed)).map(({ lab, parts }) => [lab.seed, parts[0].answer]);
  const first = await seen(english, 5);
  expect(await seen(russian, 5)).toEqual(first);
  expect((await seen(english, 6)).filter(([seed], n) => seed === first[n][0])).toEqual([]);
});

test("data that is not generated gives every variant the same answer", async () => {
  const settings = "lesson=kmeans&data=example&sample=0;2;10;12&means=0;12&step=last";
  const tasks = await hundred(await problem({ settings, answer: "table.2.2.1" }));
  expect(new Set(tasks.map(({ parts }) => parts[0].answer[0]))).toEqual(new Set([11]));
});

test("a percentage is right as the lab rounds it, and a tiny number is not 0", async () => {
  const percent = await (
    await problem({ settings: "lesson=parzen-classifier&data=iris&step=last", answer: "table2.note.2" })
  ).pose({ variant: 1 });
  const [exact] = percent.parts[0].answer;
  expect([exact > 1, isRight(percent, Number(exact.toFixed(1))), isRight(percent, exact / 100)]).toEqual([
    true,
    true,
    false,
  ]);
  const settings = "lesson=parzen&data=example&sample=0;1&h=1&probe=5&step=last";
  const tiny = await (await problem({ settings, answer: "status.2" })).pose({ variant: 1 });
  expect([isRight(tiny, 0), isRight(tiny, (normal(5, 0, 1) + normal(5, 1, 1)) / 2)]).toEqual([false, true]);
});

test("an answer that the lab does not show is named", async () => {
  await expect(problem({ settings: "lesson=em", answer: "table.9.9.9" })).rejects.toThrow("answer: table.9.9.9");
});

async function placesAt(link, code) {
  const raw = readLink(link);
  const [view, { lesson }] = [await show(raw.lesson, raw, code), await loadLesson(raw.lesson, code)];
  const sources = sourcesOf((format) => lesson.scene({ ...view, format }), code);
  return {
    view,
    sources,
    values: Object.fromEntries(
      sources.flatMap(({ quantities }) => quantities.map(({ place, value }) => [place, value])),
    ),
  };
}

describe.each(LESSON_IDS.flatMap((id) => ["0", "1", "2", "last"].map((step) => `lesson=${id}&step=${step}`)))(
  "%s",
  (link) => {
    test("has each number at the same place in every language, and offers every number of its tables", async () => {
      const [{ values, view, sources }, ...others] = await Promise.all(LANGUAGES.map((code) => placesAt(link, code)));
      for (const other of others) expect(other.values).toEqual(values);
      expect(sources.map(({ label }) => label).join()).not.toMatch(/[\ue000\ue001]|NaN/);
      const { format } = await loadLanguage("en");
      const offered = Object.values(values).flatMap((value) =>
        [format.number, format.total, format.count, format.rough]
          .map((write) => write(value))
          .concat(format.percent(value / 100)),
      );
      const cells = view.scene.tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.slice(1).flat(2)));
      const shown = cells.map((cell) => cell.text ?? cell).filter((text) => /^−?[\d.,]+%?$/.test(text));
      expect(shown.filter((text) => !offered.includes(text))).toEqual([]);
    });
  },
);

test.each(Object.entries(released.places))(
  "the places that lecturers have stored name what they did: %s",
  async (link, places) => {
    const { values } = await placesAt(link, "en");
    const close = Object.entries(places).map(([place, value]) => [place, expect.closeTo(value, 4)]);
    expect(values).toMatchObject(Object.fromEntries(close));
  },
);

test("an assignment keeps the numbers that lecturers have printed", async () => {
  const { seed, problems } = await problemsIn(noteFixture("version-2.md"));
  for (const [variant, answers] of Object.entries(released.variants)) {
    const now = [];
    for (const made of problems)
      now.push((await made.pose({ variant: Number(variant), seed })).parts.flatMap(({ answer }) => answer));
    expect(now).toEqual(answers.map((numbers) => numbers.map((value) => expect.closeTo(value, 4))));
  }
});
