import { readFileSync } from "node:fs";
import { installProbes } from "./in-page.mjs";
import { median, requireRight, table, verdict } from "./measure.mjs";
import { browser, close, origin } from "./site.mjs";

const MOST_TASK_MS = 100;
const row = table("In the notes", "Takes, ms", "Longest task, ms", "At most, ms", "");
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.addInitScript(installProbes);

const button = (name) => page.getByRole("button", { name, exact: true });
const editor = page.getByRole("textbox", { name: "Markdown" });

/** Waits in the page, since the driver looks again only after longer and longer pauses. */
const shown = (selector, text = "") =>
  page.waitForFunction(
    ([wanted, words]) =>
      [...document.querySelector("density-lab").shadowRoot.querySelectorAll(wanted)].some(({ textContent }) =>
        textContent.includes(words),
      ),
    [selector, text],
    { timeout: 120_000 },
  );

/** The median of some goes at one thing. */
async function measure(name, limit, goes, action) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => probes.longestTask());
  const times = [];
  for (let n = 0; n < goes; n++) {
    const began = performance.now();
    await action(n);
    times.push(performance.now() - began);
  }
  await page.waitForTimeout(200);
  const [time, longest] = [Math.round(median(times)), await page.evaluate(() => probes.longestTask())];
  row(name, time, longest || "under 50", limit, verdict(time <= limit && longest <= MOST_TASK_MS));
}

const drop = (files) =>
  page.locator(".lab h1").evaluate((target, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of all) dataTransfer.items.add(new File([content], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);

await page.goto(`${origin}/#lesson=em`);
await shown(".stage canvas");
await measure("Add to notes, the first time", 500, 1, async () => {
  await button("Add to notes").click();
  await shown(".notice");
});

await page.goto(`${origin}/#lesson=em&tab=read`);
await button("Copy into my notes").click();
await editor.click();
await measure("A key in a copy of the EM chapter, until the preview has it", 300, 9, async (n) => {
  await page.keyboard.insertText(`key${n} `);
  await shown(".note-preview", `key${n}`);
});

await button("Present").click();
await measure("A press of PageDown through that chapter, until its figure is drawn", 200, 60, async () => {
  await page.keyboard.press("PageDown");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await shown(".slide:not(:has([data-pending]))");
});
await measure("Leaving it, until the chapter is drawn", 1500, 1, async () => {
  await button("Leave").click();
  await shown("density-lab-chapter:not(:has([data-unfinished]))");
});

const figures = Array.from(
  { length: 100 },
  (_, n) => `\`\`\`figure f${n}\nsettings: lesson=em&k=${1 + (n % 5)}\n\`\`\``,
);
let formulas = 0;
const sentence = () => `Some words, and a formula: $x_i^2+${++formulas}$.`;
const paragraph = () => `${sentence()} ${sentence()} ${sentence()} ${"More words. ".repeat(4)}`;
const largest = figures.flatMap((figure) => [figure, ...Array.from({ length: 10 }, paragraph)]).join("\n\n");
await measure("Opening 100 figures and 3,000 formulas", 3000, 1, async () => {
  await drop([["large.md", largest]]);
  await shown(".note-preview #fig-f99");
});
await measure("Turning to read that document", 3000, 1, async () => {
  // The driver's own search through so much would be the longest task.
  await page.evaluate(() =>
    document.querySelector("density-lab").shadowRoot.querySelectorAll(".note-bar .modes button")[1].click(),
  );
  await shown("density-lab-chapter #fig-f99");
});

const handed = JSON.parse(readFileSync(new URL("../tests/fixtures/notes/answers-1.json", import.meta.url), "utf8"));
await page.goto(`${origin}/#tab=notes&note=sample-homework`);
await shown(".assignment");
await measure("Marking 500 files of the sample homework", 10_000, 1, async () => {
  const file = (n) => JSON.stringify({ ...handed, seed: 20270102, name: `Student ${n}`, variant: n + 1 });
  await drop(Array.from({ length: 500 }, (_, n) => [`${n}.json`, file(n)]));
  await shown(".mark-sheet tr", "499.json");
});
requireRight((await page.getByRole("status").innerText()).includes("Counted: 500"), "some files were not marked");

await close();
