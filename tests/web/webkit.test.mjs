import { describe, expect, test } from "vitest";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { hasWebKit } from "../../scripts/lib/browser.mjs";
import { open, site } from "../support/browser.mjs";
import { started } from "../support/notes.mjs";
import { startWebKit } from "../support/webkit.mjs";

const webkit = hasWebKit() ? await startWebKit() : undefined;

describe.skipIf(!webkit)("WebKit", () => {
  test.each(LESSON_IDS)("steps and finishes %s as Chromium does", async (id) => {
    const settings = `lesson=${id}&lang=en`;
    const chromium = await open(settings);
    const expected = () => chromium.page.getByRole("status").textContent();
    await webkit.open(`${site}/#${settings}`);
    await expect.poll(webkit.status).toBe(await expected());

    for (const button of ["Step", "Finish"]) {
      const before = await expected();
      await chromium.press(button);
      const after = await expected();
      // Otherwise a press that did nothing in WebKit would pass.
      expect(after).not.toBe(before);
      await webkit.press(button);
      await expect.poll(webkit.status).toBe(after);
    }
  });

  test("reads a chapter, and shows the answer to a prediction", async () => {
    await webkit.open(`${site}/#lesson=em&tab=read&lang=en&section=fig-collapse`);
    await webkit.press("Shrink to nothing");
    // The greatest of Duda and Hart's points.
    await expect.poll(() => webkit.text("#fig-collapse table")).toContain("3.949");
  });

  test("keeps a figure in the notes, presents it, and poses a lecturer's problem as Chromium does", async () => {
    await webkit.open(`${site}/#lesson=kmeans&data=duda-hart&step=last&lang=en`);
    await webkit.press("Add to notes");
    await webkit.open(`${site}/#tab=notes&view=present&lang=en`);
    await webkit.press("›");
    await expect.poll(() => webkit.text(".slide")).toContain("(−2.176, 1.684)");

    await webkit.open(`${site}/#tab=notes&note=sample-homework&section=problem-squared-error&lang=en`);
    const sample = () => webkit.text("#problem-squared-error table");
    await expect.poll(sample).toContain("The sample");
    const chromium = await open("tab=notes&note=sample-homework");
    await chromium.type("Variant", await webkit.value(".variant input"));
    expect(await sample()).toBe(await (await started(chromium, "problem", 1)).locator("table").first().textContent());
  });
});
