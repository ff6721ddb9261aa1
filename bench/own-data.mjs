import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { count } from "./data.mjs";
import { installProbes } from "./in-page.mjs";
import { requireRight, table, verdict } from "./measure.mjs";
import { browser, close, origin } from "./site.mjs";

// The longest task on the page's thread at each stage of a large file's way through the page.

const MOST_MS = 100;
const folder = mkdtempSync(join(tmpdir(), "density-lab-"));
const row = table("Own data", "Stage", "Takes, ms", "Longest task, ms", "");

function writeTable(m, d, cell) {
  const path = join(folder, "points.csv");
  const line = (make) => Array.from({ length: d }, (_, c) => make(c)).join(",");
  // The page does the same work whether or not rows recur.
  const some = Array.from({ length: 5000 }, (_, i) => `${line(cell)},${"ab"[i % 2]}\n`).join("");
  writeFileSync(path, `${line((c) => `x${c + 1}`)},class\n${some.repeat(m / 5000)}`);
  return path;
}

const digit = () => Math.floor(10 * Math.random());

for (const [m, d, cell, withFiles] of [
  [1_000_000, 2, () => (10 * Math.random()).toFixed(4), true],
  [250_000, 128, digit],
  [10_000, 999, digit],
]) {
  const name = `${count(m)} × ${d}`;
  if (!new RegExp(process.env.ROWS ?? "").test(name)) continue;
  const path = writeTable(m, d, cell);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbes);
  // The driver's own search by role would be the longest task.
  const button = (words) => page.locator("button", { hasText: words }).first();
  const settled = () => page.locator(".lab:not([data-pending]) .stage canvas").first().waitFor();

  async function measure(stage, action) {
    await page.evaluate(() => probes.longestTask());
    const began = performance.now();
    await action();
    const time = Math.round(performance.now() - began);
    await page.waitForTimeout(300);
    const longest = await page.evaluate(() => probes.longestTask());
    row(name, stage, time, longest || "under 50", verdict(longest <= MOST_MS));
  }
  const save = (stage, words) =>
    measure(stage, async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), button(words).click()]);
      requireRight(statSync(await download.path()).size > 0, `${stage} is empty`);
    });
  const open = (stage, words, ready) =>
    measure(stage, async () => {
      await button(words).click();
      await page.locator(ready).first().waitFor();
    });

  await page.goto(`${origin}/#lesson=kmeans&k=2`);
  await settled();
  await button("Your data").click();
  await measure("The file, until its preview", async () => {
    await page.locator("dialog input[type=file]").setInputFiles(path);
    await page.locator(".verdict").waitFor();
  });
  await measure("Use these points, until they are drawn", async () => {
    await button("Use these points").click();
    await page.waitForURL(/data=own-/);
    await settled();
  });
  await measure("A reload", async () => {
    await page.reload();
    await settled();
  });
  await open("Export", "Export", "dialog .actions button");
  if (withFiles) {
    await save("The points as CSV", "Points as CSV");
    await save("The script", "Python");
    await save("The plot as PNG", "PNG");
  }
  await page.keyboard.press("Escape");
  await open("Share", "Share", "dialog .preview canvas");
  if (withFiles) {
    await save("The saved page", "HTML");
    await save("The SCORM package", "SCORM");
  }
  await page.close();
}

rmSync(folder, { recursive: true });
await close();
