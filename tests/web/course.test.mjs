import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { addressOf, follow, open, site } from "../support/browser.mjs";
import { CHAPTER, expectAt } from "../support/chapter.mjs";
import { pickFile } from "../support/own-data.mjs";

const stored = JSON.parse(readFileSync(new URL("../fixtures/stored.json", import.meta.url), "utf8"));
const wayIn = ({ page }) => page.locator(".way-in").innerText();

describe("the course", () => {
  test("leads from the first page through a chapter and its exercises to the next, and shows how far one has come", async () => {
    const lab = await open("");
    await lab.button("Step").click();
    await expect.poll(() => lab.page.locator(".position").innerText()).toMatch(/^1 of/);
    await lab.press("Start with chapter 1");
    await lab.button("On to the exercises").scrollIntoViewIfNeeded();
    await lab.page.waitForFunction(() => localStorage["density-lab-reading bayes-rule"]?.includes('"finished":true'));
    await lab.press("On to the exercises");
    expect(await lab.status()).toBe("Solved: 0 of 6");
    await lab.press(/^Next chapter: Parzen/);
    expect(addressOf(lab)).toMatchObject({ lesson: "parzen", tab: "read" });
    expect(await lab.page.evaluate(() => scrollY)).toBe(0);

    const other = await lab.page.context().newPage();
    await other.goto(site);
    expect(await wayIn({ page: other })).toBe("On to the exercises. Chapter 1: Bayes rule");
    await lab.page.evaluate(() => {
      for (const name of ["posterior", "risk"])
        localStorage[`density-lab-result 7 bayes-rule.${name}`] = '{"version":2,"state":"right","tries":1}';
    });
    await expect.poll(() => other.locator(".progress").first().innerText()).toBe("✓ Read · Solved: 2 of 6");
  });

  test.each(Object.entries(stored.reading))(
    "opens places stored at version %s, and can forget them",
    async (_, items) => {
      const lab = await open("");
      await lab.page.evaluate((all) => Object.assign(localStorage, all), items);
      await lab.page.reload();
      expect(await lab.page.locator(".progress").allInnerTexts()).toEqual(
        LESSON_IDS.map((id) => ({ "bayes-rule": "✓ Read", em: "Begun" })[id] ?? ""),
      );
      await lab.press("Go on reading. Chapter 6: EM");
      await expectAt(lab, "bound");
      await lab.press("Density Lab", /^Forget what/, /^Press again/);
      await lab.page.reload();
      expect(await wayIn(lab)).toBe("Start with chapter 1");
    },
  );

  test("keeps to the lab if the author has hidden the tabs, and to the chapter if the navigation", async () => {
    const lab = await open("hide=modes");
    await lab.press(/^6\. EM/);
    expect([addressOf(lab).tab, await lab.button(/^Read/).count()]).toEqual([undefined, 0]);
    await follow(lab, `${CHAPTER}&hide=nav,modes`);
    await lab.page.getByRole("heading", { name: "Summary" }).waitFor();
    expect(await lab.button(/Open in the lab|On to the|Next chapter/).count()).toBe(0);
    expect(await lab.page.getByRole("link", { name: /chapter/i }).count()).toBe(0);
  });

  test("shares a chapter without the reader's data", async () => {
    const lab = await open("lesson=em");
    await pickFile(lab, "x\n1\n5\n6\n");
    await lab.press("Use these points", "Read");
    await lab.button("Share").click();
    expect(await lab.page.getByRole("textbox", { name: "Link" }).inputValue()).toBe(`${site}/#${CHAPTER}&v=4`);
  });
});
