import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newPage, open } from "./browser.mjs";
import { scratchFolder } from "./scratch.mjs";

const folder = scratchFolder();
let pages = 0;

export const editorOf = ({ page }) => page.getByRole("textbox", { name: "Markdown" });

export const sourceOf = (lab) => editorOf(lab).inputValue();
export const namesIn = async (lab) => [...(await sourceOf(lab)).matchAll(/```figure (\S+)/g)].map(([, name]) => name);
export const statusOf = async (figure) => (await figure.getByRole("status").innerText()).replace(/\s+/g, " ");

/** A browser that has these as its only notes, open in the editor. */
export async function withNotes(source, options) {
  const lab = await open("tab=notes", options);
  await chooseFiles(lab, "Open a file", [["notes.md", source]]);
  await editorOf(lab).waitFor();
  return lab;
}

/** Each file is a name and its content. */
export async function chooseFiles(lab, label, files) {
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.button(label).click()]);
  await chooser.setFiles(
    files.map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
  );
}

export async function dropFiles({ page }, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, content] of all) transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await page.locator(".lab h1").dispatchEvent("drop", { dataTransfer });
}

/** One of the files that Download offers, as bytes. */
export async function downloaded(lab, label, before = () => {}) {
  await lab.button("Download").click();
  await before();
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button(label).click()]);
  await lab.press("Close");
  return readFileSync(await file.path());
}

/** Opens a downloaded page from disk, in a profile of its own that has no network. */
export async function fromDisk(content, options) {
  const path = join(folder, `${++pages}.html`);
  writeFileSync(path, content);
  const lab = await newPage({ offline: true, ...options });
  await lab.page.goto(pathToFileURL(path).href);
  await lab.settle();
  return lab;
}

/** A document's figure or problem, once it has started. */
export async function started({ page }, selector, n = 0) {
  const block = page.locator(selector === "figure" ? "figure" : "density-lab-problem").nth(n);
  await block.scrollIntoViewIfNeeded();
  await block.locator(selector === "figure" ? "density-lab-figure:not([data-pending])" : ".exercise").waitFor();
  return block;
}

export async function fill(card, answers) {
  for (const [n, value] of answers.flat().entries()) await card.getByRole("textbox").nth(n).fill(value.toPrecision(5));
}

export async function placeOnPlot(card, place, byTouch = false) {
  const plot = card.locator("density-lab-plot");
  await plot.scrollIntoViewIfNeeded();
  const position = await plot.evaluate(async (view, [x, y]) => {
    while (!view.chart) await new Promise(requestAnimationFrame);
    return { x: view.chart.surface.x(x), y: view.chart.surface.y(y) };
  }, place);
  await plot.locator("canvas")[byTouch ? "tap" : "click"]({ position });
}
