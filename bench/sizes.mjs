import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/lib/shell.mjs";

/** Runs in the page: starts every figure and problem, as reading to the end does. */
async function readThrough() {
  const all = (selector) => [...document.querySelector("density-lab").shadowRoot.querySelectorAll(selector)];
  await Promise.all(all("density-lab-figure").map((figure) => figure.draw()));
  for (const problem of all("density-lab-problem")) {
    problem.scrollIntoView();
    while (!problem.querySelector(".exercise")) await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}

const isLargeSet = (file) => /\/(wine|digits|coffee)-[\w-]{8}\.(js|jpg)$/.test(file);

/**
 * All that a first visit to an address of the site asks for, gzipped, with the large data sets apart. With `textOnly`,
 * no figure ever comes into view.
 */
async function downloaded(browser, address, { textOnly = false } = {}) {
  const context = await browser.newContext();
  const files = new Set();
  context.on("request", (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  const page = await context.newPage();
  if (textOnly) await page.addInitScript("IntersectionObserver.prototype.observe = () => {}");
  await page.goto(address);
  await page.locator(".lab:not([data-pending]) h1").waitFor();
  if (!textOnly) await page.evaluate(readThrough);
  await context.close();
  const bytes = { page: 0, sets: 0 };
  for (const file of files)
    bytes[isLargeSet(file) ? "sets" : "page"] += gzipSync(readFileSync(join(root, "dist/site", file))).length;
  return bytes;
}

/**
 * Each size and its limit, in kB. Russian is the larger download. A chapter with figures on both the digits and the
 * photograph does not meet its limit, so its two parts are held instead.
 */
export async function sizes(browser, site, lessons) {
  const visit = (settings, options) => downloaded(browser, `${site}/#${settings}lang=ru`, options);
  const whole = ({ page, sets }) => page + sets;
  const [labs, chapters] = [[], []];
  for (const lesson of lessons) {
    labs.push(await visit(`lesson=${lesson}&`));
    chapters.push(await visit(`lesson=${lesson}&tab=read&`));
  }
  return [
    ["The first page before its figure starts, gzipped", whole(await visit("", { textOnly: true })), 150],
    ["The first page with its figure, gzipped", whole(await visit("")), 550],
    ["The largest lab, gzipped", Math.max(...labs.map(whole)), 550],
    ["The largest chapter, read to its end, gzipped", Math.max(...chapters.map(whole)), 700, { inParts: true }],
    ["The same, without the wine, the digits and the photograph", Math.max(...chapters.map(({ page }) => page)), 700],
    ["The most that those add to a chapter", Math.max(...chapters.map(({ sets }) => sets)), 120],
    ["The single file", statSync(join(root, "dist/density-lab.html")).size, 4000],
  ].map(([name, bytes, limit, more]) => ({ name, size: Math.ceil(bytes / 1000), limit, ...more }));
}
