import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "#web/base/text/index.ts";
import { checked, readEntries, triesLeft, UNTRIED } from "#web/features/exercises/answering.ts";
import { writeAnswers } from "#web/features/exercises/assignment/answers-file.ts";
import { markFile, markSheet } from "#web/features/exercises/assignment/mark-sheet.ts";
import { marksCsv } from "#web/features/exercises/assignment/mark-tables.ts";
import { fromBank } from "#web/features/exercises/task.ts";
import { slips } from "../support/pencil.mjs";
import { bank, noteFixture, numbersOf, problemsIn, solve } from "../support/problems.mjs";
import { lab } from "../support/scene.mjs";

const english = await loadLanguage("en");
const taskOf = (id) => fromBank(lab, bank, id, english).pose({ variant: 1 });

test.each([
  ["bayes-rule.decision", "0.36", "choice"],
  ["bayes-rule.decision", "4", "choice"],
  ["bayes-rule.decision", "0", "choice"],
  ["growing-em.count", "1.5", "count"],
  ["growing-em.count", "-1", "count"],
  ["em.share", "36", "probability"],
  ["em.mean", "two", "number"],
])("%s sends %s back as no answer of its kind", (id, text, why) => {
  expect(readEntries(lab, taskOf(id), [[text]])).toEqual({ given: [[]], objections: [{ part: 0, box: 0, why }] });
});

describe("a problem in parts", () => {
  const task = taskOf("em.iteration");
  const right = solve("em.iteration", { variant: 1 });
  const slipped = (by) =>
    solve("em.iteration", { variant: 1 }, (answer, part) =>
      part === "shares" ? answer.with(1, by * answer[1]) : answer,
    );
  const upTo = (answers, count) => answers.map((answer, n) => (n < count ? answer : []));
  const resultOf = (...tries) => tries.reduce((result, given) => checked(lab, task, result, given), UNTRIED);
  const left = (result) => task.parts.map((_, n) => triesLeft(task, result, n));

  test("costs no try when it is checked a part at a time", () => {
    const result = resultOf(...[1, 2, 3, 4].map((count) => upTo(right, count)));
    expect([result.state, result.credit, left(result)]).toEqual(["right", 1, [3, 3, 3, 3]]);
  });

  test("charges a slip once, however often it is carried through a check", () => {
    const result = resultOf(...[1, 2, 3, 4].map((count) => upTo(slipped(0.5), count)));
    expect([result.state, result.credit, left(result)]).toEqual(["open", 0.75, [2, 3, 3, 3]]);
  });

  test("leaves the other parts open when one has no tries left, and ends with their credit", () => {
    const three = [0.3, 0.4, 0.5].map((by) => upTo(slipped(by), 1));
    expect([resultOf(...three).state, left(resultOf(...three))]).toEqual(["open", [0, 3, 3, 3]]);
    expect(resultOf(...three, slipped(0.5))).toMatchObject({ state: "shown", credit: 0.75 });
  });

  test("takes no part with a box left empty", () => {
    expect(readEntries(lab, task, [["0.5", "", "0.5"]]).objections).toEqual([{ part: 0, box: 1, why: "number" }]);
  });
});

describe("a mark sheet", async () => {
  const assignment = await problemsIn(noteFixture("version-2.md"));
  const { seed, problems } = assignment;
  const [, , own] = problems.map(({ id }) => id);
  const file = (name, content) => new File([content], name);
  function handed(name, variant, more = {}) {
    const answers = {
      "em.iteration": solve("em.iteration", { variant, seed }),
      "kmeans.place": solve("kmeans.place", { variant, seed }),
      [own]: [],
    };
    return writeAnswers({
      title: "Week 3",
      seed,
      name,
      variant,
      time: "2027-01-02T10:00:00.000Z",
      ...more,
      answers: { ...answers, ...more.answers },
    });
  }
  async function sheetOf(files) {
    const scripts = [];
    for (const one of files) scripts.push(await markFile(lab, assignment, one));
    return markSheet(assignment, scripts, "en");
  }

  test("marks a file of version 1 as it was meant", async () => {
    const { rows } = await sheetOf([file("a.json", noteFixture("answers-1.json"))]);
    expect(rows).toMatchObject([{ credits: [1, 1, 1], isStale: false, counts: true }]);
  });

  test("takes no notice of a mark that a file claims, and reads one that Notepad has saved again", async () => {
    const claim = { ...JSON.parse(handed("A", 7)), score: 100, credit: 1 };
    const { rows } = await sheetOf([file("a.txt", `\ufeff${JSON.stringify(claim, null, 2).replaceAll("\n", "\r\n")}`)]);
    expect(rows[0].credits).toEqual([1, 1, 0]);
  });

  test("gives each problem's success rate and commonest slip", async () => {
    const [name, slip] = Object.entries(slips["kmeans.place"])[0];
    const slipping = (variant) => ({
      answers: { "kmeans.place": [slip(numbersOf("kmeans.place", { variant, seed }))] },
    });
    const sheet = await sheetOf(
      [1, 2, 3, 4].map((n) => file(`${n}.json`, handed(`S${n}`, n, n > 1 ? slipping(n) : {}))),
    );
    expect(sheet.problems).toMatchObject([
      { success: 1, slip: undefined },
      { success: 0.25, slip: { hint: bank.get("kmeans.place").text.hints[name], count: 3 } },
      { success: 0 },
    ]);
  });

  test("names every file, and counts each student once", async () => {
    const { rows, problems } = await sheetOf([
      file("later.json", handed("Student  one", 1, { time: "2027-01-03T10:00:00.000Z" })),
      file("first.json", handed("One Student", 1, { answers: { "kmeans.place": [] } })),
      file("namesake.json", handed("student one", 2)),
      file("copy.json", handed("Two", 2)),
      file("cut.json", handed("Three", 3).slice(0, 150)),
      file("empty.json", ""),
      file("shape.json", handed("Four", 4, { answers: { "em.iteration": [[0.5]] } })),
      file("old.json", handed("Five", 5, { seed: 1 })),
      file("edition.json", handed("Six", 6, { answers: { "em.share": [[0.5]] } })),
      file("future.json", handed("Seven", 7).replace('"version":1', '"version":2')),
      file("photo.jpg", new Uint8Array(300_000)),
    ]);
    const said = rows.map(({ file, fault, likenesses, isStale }) => [
      file,
      fault ?? [...likenesses.map(({ kind }) => kind), ...(isStale ? ["stale"] : [])].join(),
    ]);
    expect(Object.fromEntries(said)).toEqual({
      "later.json": "namesake",
      "first.json": "replaced",
      "namesake.json": "namesake,twin",
      "copy.json": "twin",
      "cut.json": "damaged",
      "empty.json": "damaged",
      "shape.json": "damaged",
      "old.json": "other",
      "edition.json": "stale",
      "future.json": "later",
      "photo.jpg": "foreign",
    });
    expect([rows.filter(({ counts }) => counts).length, problems[1].success]).toEqual([4, 1]);
  });

  test.each([
    ["en", ","],
    ["ru", ";"],
  ])("keeps names as text in a CSV in %s", async (code, delimiter) => {
    const names = ['=HYPERLINK("x")', "+1", "@a", "007", 'A; "B", C'];
    const sheet = await sheetOf(names.map((name, n) => file(`=${n}.json`, handed(name, n + 1))));
    const [, ...rows] = Papa.parse(marksCsv(sheet, await loadLanguage(code)).trim(), { delimiter }).data;
    const students = rows.slice(0, names.length);
    expect(students.map(([name]) => name.replace(/^'/, "")).sort()).toEqual(names.toSorted());
    expect(students.map(([, total, percent]) => [total, percent])).toEqual(
      names.map(() => ["2", code === "en" ? "66.667" : "66,667"]),
    );
    expect(rows.flat().filter((cell) => /^[=+@-]|^007|^'?NA$|^'$/.test(cell))).toEqual([]);
  });
});
