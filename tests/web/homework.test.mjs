import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeAnswers } from "#web/features/exercises/assignment/answers-file.ts";
import { violations } from "../support/axe.mjs";
import { follow, open } from "../support/browser.mjs";
import { launch, upload } from "../support/course-system.mjs";
import {
  chooseFiles,
  downloaded,
  dropFiles,
  editorOf,
  fill,
  fromDisk,
  placeOnPlot,
  started,
  withNotes,
} from "../support/notes.mjs";
import { download, secondTab } from "../support/own-data.mjs";
import { slips } from "../support/pencil.mjs";
import { errorAfterUpdate, noteFixture, numbersIn, numbersOf, solve } from "../support/problems.mjs";

const variantOf = async ({ page }) => Number(await page.getByLabel("Variant").inputValue());
const seedOf = async (lab) => Number(/seed: (\d+)/.exec(await editorOf(lab).inputValue())[1]);

/** The squared error after an update, by pencil from the two tables of a card or of a printed sheet. */
async function errorFrom(card) {
  const [points, clusters] = await card
    .locator("table")
    .evaluateAll((tables) =>
      tables.map(({ tBodies: [body] }) =>
        [...body.rows].map((row) => [...row.querySelectorAll("td")].map(({ textContent }) => textContent)),
      ),
    );
  return errorAfterUpdate(
    points.map((cells) => numbersIn(cells.join(" "))),
    clusters.map((cells) => numbersIn(cells.at(-1))),
  );
}

async function handIn(student, name) {
  await student.page.getByLabel("Your name").fill(name);
  return String(await download(student, "Hand in"));
}

test("a lecturer makes a problem from the lab, and each student's own sample is marked, printed and scored", async () => {
  const lecturer = await open("lesson=kmeans&data=overlapping&m=6&step=2");
  await lecturer.press("Make a problem from this state", "Add the problem");
  const question = lecturer.page.getByRole("textbox", { name: "Question" });
  expect(await question.evaluate((box) => box.validationMessage)).toBe("Write the question first.");
  await question.fill("What is the squared error $J$ after the <b>update</b>?");
  await lecturer.page
    .getByRole("group", { name: /^Squared error/ })
    .getByRole("radio")
    .check();
  await lecturer.page.getByText(/In some trial variants/).waitFor();
  expect(await violations(lecturer.page)).toEqual([]);
  await lecturer.press("Add the problem", "Open the notes");
  await lecturer.page.getByLabel("Homework to hand in").check();
  const page = await downloaded(lecturer, "Download one HTML file");

  const answers = [];
  for (const student of [await fromDisk(page), await fromDisk(page)]) {
    const card = await started(student, "problem");
    expect(await card.innerText()).toContain("after the <b>update</b>?");
    answers.push(await errorFrom(card));
    await fill(card, [1.05 * answers.at(-1)]);
    await student.press("Check");
    expect(await card.innerText()).toContain("Tries left: 2");
    await fill(card, [answers.at(-1)]);
    await student.press("Check");
    expect([await student.status(), await card.locator(".method").innerText()]).toEqual([
      "Solved: 1 of 1",
      expect.stringContaining("squared error goes from"),
    ]);
  }
  expect(answers[0]).not.toBe(answers[1]);

  const sitting = await launch((await upload(lecturer.page, await downloaded(lecturer, /SCORM/))).address);
  const card = await started({ page: sitting.frame }, "problem");
  await fill(card, [await errorFrom(card)]);
  await card.getByRole("textbox").press("Enter");
  expect(await sitting.frame.getByRole("button", { name: /Hand in|Notes/ }).count()).toBe(0);
  const record = await sitting.leave();
  expect([record.core.score.raw, Object.values(record.interactions)]).toMatchObject([
    "100",
    [{ id: "kmeans", result: "correct" }],
  ]);

  await lecturer.page.setContent(String(await downloaded(lecturer, /to print/)));
  const last = lecturer.page.locator("section").nth(29);
  const [, key] = numbersIn(await lecturer.page.locator(".key tr").last().innerText());
  expect(key / (await errorFrom(last))).toBeCloseTo(1, 2);
  expect([
    await last.locator("math").count(),
    await last.locator("img").evaluate(({ naturalWidth }) => naturalWidth),
  ]).toEqual([1, 480]);
});

test("a lecturer sets homework, students hand it in, and the files become a mark sheet", async () => {
  const lecturer = await open("lesson=em&tab=exercises&exercises=kmeans.place,em.share,em.iteration");
  await lecturer.page.getByText("For lecturers").click();
  await lecturer.press("Make an assignment of these");
  await lecturer.choose("Students see", "neither");
  const lastYears = await downloaded(lecturer, "Download one HTML file");
  await lecturer.press("New seed");
  const [seed, page] = [await seedOf(lecturer), await downloaded(lecturer, "Download one HTML file")];

  const good = await fromDisk(page);
  const draw = { seed, variant: await variantOf(good) };
  await placeOnPlot(await started(good, "problem", 0), solve("kmeans.place", draw)[0]);
  await fill(await started(good, "problem", 2), solve("em.iteration", draw));
  await good.button("Hand in").click();
  expect(await good.page.getByLabel("Your name").evaluate((box) => box.validationMessage)).toBe(
    "Type your name first.",
  );
  const early = await handIn(good, "Student 1");
  await fill(await started(good, "problem", 1), solve("em.share", draw));
  await good.page.getByText("changed something since you handed in").waitFor();
  expect(await good.page.locator(".lab").innerText()).not.toMatch(
    /Right|Check|Give up|Solved|Mark\b(?! where)|Copy into|answer is \d/,
  );
  await good.page.reload();
  await good.page.getByText("Every problem has an answer.").waitFor();
  const final = String(await download(good, "Hand in"));

  const weak = await fromDisk(page, { viewport: { width: 360, height: 740 } });
  const other = { seed, variant: await variantOf(weak) };
  await fill(await started(weak, "problem", 1), [slips["em.share"].weights(numbersOf("em.share", other))]);
  await fill(
    await started(weak, "problem", 2),
    solve("em.iteration", other, (answer, part) => (part === "mean" ? [answer[0] + 1] : answer)),
  );
  const name = '=1+1 <img src="x">';
  const slipped = await handIn(weak, name);
  const stale = await handIn(await fromDisk(lastYears), "Student 3");

  await dropFiles(lecturer, Object.entries({ "early.json": early, "final.json": final, "weak.json": slipped }));
  await chooseFiles(lecturer, "Choose files", Object.entries({ "stale.json": stale, "cut.json": final.slice(0, 90) }));
  await expect.poll(lecturer.status).toBe("Files: 5. Counted: 2. Duplicates: 1. Not marked: 2.");
  expect(await lecturer.rows(/^Marks/)).toEqual([
    `${name} 0.75 0 0 0.75 ${other.variant} weak.json`,
    `Student 1 3 1 1 1 ${draw.variant} final.json`,
    `Student 1 1 0 1 ${draw.variant} early.json A duplicate: “final.json” counts instead.`,
  ]);
  expect(await lecturer.rows("Problems")).toEqual([
    expect.stringMatching(/50\.0% —$/),
    "2. A responsibility 50.0% You seem to have left the weights out of the responsibilities. (1)",
    expect.stringContaining("87.5%"),
  ]);
  expect(await lecturer.rows("not marked")).toEqual([
    expect.stringMatching(/^stale.json Student 3 .*another seed/),
    expect.stringMatching(/^cut.json .*damaged/),
  ]);
  expect(await violations(lecturer.page)).toEqual([]);

  await lecturer.press(name);
  expect((await lecturer.page.getByRole("dialog").locator("tbody td:last-child").allInnerTexts()).join()).toBe(
    "blank,wrong,right,right,wrong,follows from a slip",
  );
  await lecturer.press("Close");

  const { data } = Papa.parse(String(await download(lecturer, "Download as CSV")).trim(), { header: true });
  expect(data.map((row) => [row.Name, row.Total, row["2. A responsibility"], row.File])).toEqual([
    [`'${name}`, "0.75", "0", "weak.json"],
    ["Student 1", "3", "1", "final.json"],
    ["Student 1", "", "0", "early.json"],
    ["Student 3", "", "", "stale.json"],
    ["", "", "", "cut.json"],
    ["Success rate", "", "0.5", ""],
    ["Commonest slip", "", expect.stringContaining("left the weights out"), ""],
    ["Students who made it", "", "1", ""],
  ]);
});

test("with the working withheld, a student learns the mark and never the answer, and cannot ask for the editor", async () => {
  const lecturer = await withNotes("---\nseed: 5\nwithhold: working\n---\n\n# T\n\n```problem em.share\n```\n");
  const page = await downloaded(lecturer, "Download one HTML file");
  const student = await fromDisk(page);
  await follow(student, "tab=notes&note=page&view=edit");
  const card = await started(student, "problem");
  for (const wrong of [0.0001, 0.0002, 0.0003]) {
    await fill(card, [wrong]);
    await student.press("Check");
  }
  expect(await card.innerText()).toContain("Not right.");
  expect(await student.page.locator(".lab").innerText()).not.toMatch(/The answer is|key|Give up|Multiply each/);
  await student.press("← All notes");
  await chooseFiles(student, "Open a file", [["page.html", page]]);
  expect(await seedOf(student)).not.toBe(5);
});

test("an answer that is typed and not checked survives a reload, and is handed in too", async () => {
  const student = await withNotes("---\nseed: 5\n---\n\n```problem em.share\n```\n");
  await student.press("Read");
  await fill(await started(student, "problem"), [0.25]);
  await student.page.reload();
  expect(JSON.parse(await handIn(student, "Student 1")).answers).toEqual({ "em.share": [[0.25]] });
});

test("in SCORM, an assignment that withholds its marks resumes with its answers, and is scored once handed in", async () => {
  const lecturer = await withNotes(noteFixture("version-2.md"));
  const { address } = await upload(lecturer.page, await downloaded(lecturer, /SCORM/));
  const first = await launch(address);
  const draw = { seed: 123456789, variant: Number(await first.frame.locator(".variant strong").innerText()) };
  await fill(await started({ page: first.frame }, "problem"), solve("em.iteration", draw).slice(0, 2));
  const reported = ({ core, interactions }) => [
    core.lesson_status,
    core.score.raw,
    Object.values(interactions)[0].result,
  ];
  const record = await first.leave();
  expect(reported(record)).toEqual(["incomplete", "", "neutral"]);

  const second = await launch(address, {}, record.suspend_data);
  const card = await started({ page: second.frame }, "problem");
  await second.frame.getByRole("button", { name: "Hand in" }).click();
  await second.frame.getByRole("button", { name: /for good/ }).press("Enter");
  await second.frame.getByText("You have handed in.").waitFor();
  expect([await card.getByRole("textbox").first().isEditable(), await card.innerText()]).toEqual([
    false,
    expect.not.stringMatching(/Right|answer is/),
  ]);
  expect(reported(await second.leave())).toEqual(["completed", "17", "0.50"]);
});

test("two tabs of an assignment hold the same answers", async () => {
  const one = await open("tab=notes&note=sample-homework");
  const two = await secondTab(one);
  const [here, there] = [await started(one, "problem", 2), await started(two, "problem", 2)];
  await fill(here, [1]);
  await expect.poll(() => there.getByRole("textbox").first().inputValue()).toBe("1.0000");
  await fill(there, [4, 5, 6]);
  await expect.poll(() => here.getByRole("textbox").last().inputValue()).toBe("6.0000");
  expect(JSON.parse(await handIn(one, "Student 1")).answers["gaussian.covariance"]).toEqual([[4, 5, 6]]);
});

test("500 files are marked, and one more is refused", async () => {
  const lecturer = await withNotes(noteFixture("version-2.md"));
  const released = JSON.parse(noteFixture("answers-1.json"));
  const files = Array.from({ length: 499 }, (_, n) => {
    const draw = { seed: released.seed, variant: n + 1 };
    const answers = { "em.iteration": solve("em.iteration", draw), "kmeans.place": [], "error~1re2xgo": [] };
    return [`${n}.json`, writeAnswers({ ...released, ...draw, name: `Student ${n + 2}`, answers })];
  });
  await dropFiles(lecturer, [...files, ["released.json", noteFixture("answers-1.json")]]);
  await expect
    .poll(lecturer.status, { timeout: 100_000 })
    .toBe("Files: 500. Counted: 500. Duplicates: 0. Not marked: 0.");
  expect((await lecturer.rows("Problems")).map((row) => /[\d.]+%/.exec(row)[0])).toEqual(["100.0%", "0.2%", "0.2%"]);
  await dropFiles(lecturer, files.slice(0, 1));
  expect(await lecturer.page.getByRole("alert").innerText()).toContain("at most 500");
});
