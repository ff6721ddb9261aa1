import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { follow, open, site } from "../support/browser.mjs";
import {
  chooseFiles,
  downloaded,
  editorOf,
  namesIn,
  sourceOf,
  started,
  statusOf,
  withNotes,
} from "../support/notes.mjs";
import { secondTab } from "../support/own-data.mjs";
import { noteFixture } from "../support/problems.mjs";
import { storeSets } from "../support/stored-sets.mjs";

test("a figure keeps its data when the lab's set is deleted, and erasing the notes takes that copy too", async () => {
  const lab = await withNotes(noteFixture("version-2.md"));
  await lab.page.evaluate(() => indexedDB.deleteDatabase("density-lab"));
  const other = await secondTab(lab);
  expect(await statusOf(await started(other, "figure"))).toContain("Start");
  await other.press("← All notes", "Delete", "Erase for good");
  await other.page.getByRole("listitem", { name: "Week 3" }).getByRole("button").last().click();
  const sets = () =>
    other.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      return done((await done(indexedDB.open("density-lab-notes"))).transaction("data").objectStore("data").count());
    });
  await expect.poll(sets).toBe(0);
});

test("a figure that Undo brings back has its data, though other notes were erased meanwhile", async () => {
  const lab = await withNotes(noteFixture("version-2.md"));
  await lab.button("Remove").first().click();
  await lab.press("← All notes", "New notes", "← All notes");
  const spare = lab.page.getByRole("listitem", { name: "My notes" }).getByRole("button").last();
  // Delete, Erase for good, and its confirmation.
  for (const _ of [1, 2, 3]) await spare.press("Enter");
  await lab.press("Week 3", "Undo");
  await lab.page.getByText("Saved in this browser").waitFor();
  await lab.page.reload();
  expect(await statusOf(await started(lab, "figure"))).toContain("Start");
});

test("there can be several, two tabs agree, and a deletion can be undone, also after a reload", async () => {
  const lab = await withNotes("# One\n");
  const other = await secondTab(lab, `${site}/#lesson=em`);
  await other.press("Add to notes");
  await expect.poll(() => namesIn(lab)).toEqual(["em"]);
  await editorOf(lab).fill(`${await sourceOf(lab)}\nTyped.`);
  await other.press("Add to notes");
  await expect.poll(() => sourceOf(lab)).toMatch(/figure em\n.*Typed\..*figure em-2/s);

  await lab.press("← All notes");
  await lab.page
    .getByRole("group", { name: /copy of a chapter/ })
    .getByRole("button", { name: "k-means" })
    .click();
  expect(await sourceOf(lab)).toContain("```derivation");
  await lab.press("← All notes");
  const remove = () =>
    lab.page.getByRole("listitem", { name: "One" }).getByRole("button", { name: "Delete" }).dblclick();
  await remove();
  expect(await lab.button("Restore").count()).toBe(1);
  await lab.press("Undo");
  await remove();
  await lab.page.reload();
  await lab.press("Restore", "One");
  expect(await namesIn(lab)).toEqual(["em", "em-2"]);
});

test("notes that storage refuses stay on the page, and it says so", async () => {
  const lab = await open("lesson=em");
  await lab.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await lab.press("Add to notes");
  await lab.page.getByText("not storing your notes").waitFor();
  await lab.press("Open the notes");
  expect([await namesIn(lab), await lab.page.getByRole("alert").innerText()]).toEqual([
    ["em"],
    expect.stringContaining("not storing"),
  ]);
});

test("Markdown is saved as it was opened, with its data and its remarks", async () => {
  const lab = await withNotes(noteFixture("version-2.md"));
  expect(await sourceOf(lab)).not.toContain("```data");
  expect(String(await downloaded(lab, "Save as Markdown"))).toBe(noteFixture("version-2.md"));
  await lab.press("← All notes");
  await chooseFiles(lab, "Open a file", [["old.md", Buffer.from("# Лекция", "utf16le")]]);
  await lab.page.getByText("“old.md” was not opened. It is not text in UTF-8.").waitFor();
});

describe("what has been released opens whole", () => {
  test("a document of version 1", async () => {
    const lab = await withNotes(noteFixture("version-1.md"));
    expect(await statusOf(await started(lab, "figure"))).toContain("(1, 11)");
    expect(await (await started(lab, "problem")).innerText()).toContain("A responsibility");
  });

  const { notes } = JSON.parse(readFileSync(new URL("../fixtures/stored.json", import.meta.url), "utf8"));
  test.each(Object.entries(notes))("notes and an assignment in the browser, of version %s", async (_, stored) => {
    const lab = await open("");
    await lab.page.evaluate((items) => Object.assign(localStorage, items), stored.localStorage);
    await storeSets(lab, stored.data, ["density-lab-notes", "data"]);
    await lab.press("Notes");
    expect(await statusOf(await started(lab, "figure"))).toContain("(1, 11)");
    await lab.press("← All notes", "Restore", "Gone");
    await follow(lab, "tab=notes&note=sample-homework");
    const boxes = [
      lab.page.getByLabel("Variant"),
      lab.page.getByLabel("Your name"),
      (await started(lab, "problem", 2)).getByRole("textbox").last(),
      (await started(lab, "problem", 3)).getByRole("textbox").first(),
    ];
    expect(await Promise.all(boxes.map((box) => box.inputValue()))).toEqual(["271828", "Student 1", "3", "1/2"]);
  });
});
