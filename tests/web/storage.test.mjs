import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newPage, open, site } from "../support/browser.mjs";
import { about, download, pickFile, pointCount, secondTab } from "../support/own-data.mjs";
import { storeSets } from "../support/stored-sets.mjs";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const stored = fixture("stored");

const names = (lab) => lab.page.locator(".sets input").evaluateAll((boxes) => boxes.map(({ value }) => value));
const kept = (lab) => lab.page.locator(".kept").innerText();

describe("data sets", () => {
  test("are all listed after a reload, to open, rename, copy, delete and put back", async () => {
    const lab = await open("lesson=kmeans&data=duda-hart");
    await lab.press("Draw", "Empty line");
    await lab.type("New point, x", "9");
    await pickFile(lab, "x\n1\n5\n");
    await lab.press("Use these points", "Your data…");
    await expect.poll(() => names(lab)).toEqual(["lab.csv", "Drawing", "Drawing"]);
    await lab.page.reload();
    const other = await secondTab(lab);
    await other.press("Your data…");
    await lab.press("Your data…");

    const box = lab.page.getByRole("textbox", { name: "Rename: Drawing" }).first();
    await box.fill("<b>nine</b>");
    await box.press("Enter");
    await expect.poll(() => names(other)).toEqual(["<b>nine</b>", "lab.csv", "Drawing"]);
    expect(String(await download(lab, "Save a copy: <b>nine</b>"))).toBe('"x","class"\n9,"A"\n');
    await lab.press("Delete: lab.csv");
    await expect.poll(() => names(other)).toEqual(["<b>nine</b>", "Drawing"]);
    await lab.press("Put it back", "Open: <b>nine</b>");
    await expect.poll(() => about(lab)).toContain("<b>nine</b>, 1 points");
    await expect.poll(() => pointCount(other)).toBe(2);

    await other.button(/^Forget all/).click();
    await other.button(/^Press again/).click();
    await lab.page.getByText("The data is not here").waitFor();
    await lab.page.reload();
    await lab.press("Your data…");
    expect(await names(lab)).toEqual([]);
  });

  test.each(Object.entries(stored.data))("of version %s are listed and open whole", async (_, records) => {
    const lab = await open("lesson=kmeans");
    await storeSets(lab, records);
    await lab.press("Your data…");
    await expect.poll(() => names(lab)).toEqual(["Drawing", "lab.csv"]);
    expect(String(await download(lab, "Save a copy: Drawing"))).toBe('"x","class"\n1,"A"\n2,"A"\n9,"B"\n');
    await lab.press("Open: lab.csv", "Finish");
    expect(await lab.status()).toContain("The squared error is 4.");
  });

  describe("that are large", () => {
    const rows = Array.from({ length: 140_000 }, (_, i) => [i % 1009, (i % 97) / 4]);
    const csv = `"x","y"\n${rows.join("\n")}\n`;
    const keysOf = (lab) =>
      lab.page.evaluate(async () => {
        const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await result(indexedDB.open("density-lab"));
        return result(database.transaction("own-data").objectStore("own-data").getAllKeys());
      });
    const copyIn = async (lab, name) => String(await download(lab, `Save a copy: ${name}`));

    test("reach a second tab and a reload whole, and leave nothing when deleted", async () => {
      const lab = await open("lesson=kmeans&k=1");
      const other = await secondTab(lab);
      await other.press("Your data…");
      await pickFile(lab, csv);
      await lab.press("Use these points");
      await expect.poll(() => names(other)).toEqual(["lab.csv"]);
      expect((await copyIn(other, "lab.csv")) === csv).toBe(true);
      expect((await keysOf(lab)).filter(Array.isArray)).toHaveLength(2);
      await lab.page.reload();
      await expect.poll(() => pointCount(lab)).toBe(rows.length);
      await other.press("Delete: lab.csv");
      await expect.poll(() => keysOf(lab)).toEqual([]);
    });

    test("of version 3 open whole, and are cut into pieces when next saved", async () => {
      const lab = await open("lesson=kmeans");
      const dataset = { title: "lab.csv", names: ["x", "y"], points: { values: rows.flat(), dimensions: 2 } };
      await storeSets(lab, { "own-earlier1": { version: 3, dataset } });
      await lab.press("Your data…");
      const box = lab.page.getByRole("textbox", { name: "Rename: lab.csv" });
      await box.fill("renamed");
      await box.press("Enter");
      await expect.poll(async () => (await keysOf(lab)).filter(Array.isArray)).toHaveLength(2);
      const other = await secondTab(lab);
      await other.press("Your data…");
      expect((await copyIn(other, "renamed")) === csv).toBe(true);
    });
  });

  /** A figure of the chapter, in the lab. */
  async function openFigure(lab) {
    await lab.press("Read");
    await lab.button("Open in the lab").first().click();
    await lab.settle();
  }

  test.each([
    ["a figure", openFigure, ["Exercises", "Lab"]],
    ["another lesson", (lab) => lab.press("EM"), ["k-means"]],
  ])("that are deleted under %s are not returned to", async (_, leave, back) => {
    const lab = await open("lesson=kmeans");
    await pickFile(lab, "x\n1\n5\n");
    await lab.press("Use these points");
    await leave(lab);
    await lab.press("Your data…", "Delete: lab.csv", "Close", ...back);
    await expect.poll(() => about(lab)).toContain("Old Faithful, 272");
  });

  test("that a figure put aside come back after a reload", async () => {
    const lab = await open("lesson=kmeans");
    await pickFile(lab, "x\n1\n5\n");
    await lab.press("Use these points");
    await openFigure(lab);
    await expect.poll(() => lab.page.url()).toContain("data=faithful");
    await lab.page.reload();
    await lab.press("Back to your data");
    await expect.poll(() => about(lab)).toContain("lab.csv, 2 points");
  });

  test("that came in a link outlast the link", async () => {
    const lab = await open(fixture("links").findLast(({ link }) => link.includes("points=")).link);
    await expect.poll(() => kept(lab)).toContain("Kept in this browser");
    await lab.press("Iris", "Your data");
    await expect.poll(() => lab.page.url()).toMatch(/data=own-(?!.*points=)/);
    await lab.page.reload();
    await expect.poll(() => pointCount(lab)).toBe(4);
  });

  test("are not said to be kept when storage is full, and can be saved", async () => {
    const lab = await newPage();
    const devtools = await lab.page.context().newCDPSession(lab.page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: site, quotaSize: 1 });
    await lab.page.goto(`${site}/#lesson=kmeans`);
    await lab.settle();
    await lab.press("Draw", "Done");
    await expect.poll(() => lab.page.getByRole("alert").innerText()).toContain("no room");
    expect(await lab.page.locator(".data").innerText()).not.toContain("Kept in");
    expect(
      String(await download(lab, "Save a copy"))
        .trim()
        .split("\n"),
    ).toHaveLength(273);
  });
});

describe("results", () => {
  const giveUp = (lab, n) =>
    lab
      .button(/Give up/)
      .nth(n)
      .click();
  const states = (lab) => lab.page.locator(".exercise").evaluateAll((all) => all.map(({ dataset }) => dataset.state));

  test("are shared between tabs, outlast them, and can be saved and erased", async () => {
    const lab = await open("lesson=em&tab=exercises&exercises=em.share,em.weight,em.mean");
    const other = await secondTab(lab);
    await giveUp(lab, 0);
    await giveUp(other, 2);
    await expect.poll(() => states(lab)).toEqual(["shown", "open", "shown"]);
    await other.page.close();
    const later = await secondTab(lab);
    expect(await states(later)).toEqual(["shown", "open", "shown"]);
    expect(String(await download(later, "Save a copy"))).toContain('1,"em.share","shown",0,NA');
    await later.press("Erase my results");
    expect(await states(later)).toContain("shown");
    await later.button(/^Press again/).click();
    await expect.poll(() => states(lab)).toEqual(["open", "open", "open"]);
  });

  test.each(Object.entries(stored.results))("of version %s open whole, in another tab too", async (_, item) => {
    const lab = await open("lesson=em&tab=exercises&exercises=em.share,em.weight,em.mean");
    await lab.page.evaluate(([storage, key, value]) => globalThis[storage].setItem(key, JSON.stringify(value)), item);
    await lab.page.reload();
    await lab.settle();
    for (const { page } of [lab, await secondTab(lab)]) {
      const card = page.locator(".exercise").first();
      expect(await card.getByRole("textbox").inputValue()).toBe("0.125");
      expect(await card.innerText()).toContain("Tries left: 1");
    }
  });

  test("are said not to be stored when storage is full, and stay on the page", async () => {
    const lab = await open("lesson=em&tab=exercises&exercises=em.share,em.weight,em.mean");
    await lab.page.evaluate(() => {
      for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try {
          localStorage.setItem(String(n), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await giveUp(lab, 0);
    expect(await lab.page.locator(".keeping").innerText()).toContain("not stored");
    expect(await states(lab)).toEqual(["shown", "open", "open"]);
  });
});
