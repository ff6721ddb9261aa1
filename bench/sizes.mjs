import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/lib/shell.mjs";

/** All that a first visit to an address of the site asks for until it is at rest, gzipped. */
async function downloaded(browser, address) {
  const context = await browser.newContext();
  const files = new Set();
  context.on("request", (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  const page = await context.newPage();
  await page.goto(address);
  await page.locator(".lab:not([data-pending]) h1").waitFor();
  await page.evaluate(() => document.fonts.ready);
  await context.close();
  return [...files].reduce((total, file) => total + gzipSync(readFileSync(join(root, "dist/site", file))).length, 0);
}

/** Each size and its limit, in kB. Russian is the larger download, since English always comes too. */
export async function sizes(browser, site, lessons) {
  const labs = [];
  for (const lesson of lessons) labs.push(await downloaded(browser, `${site}/#lesson=${lesson}&lang=ru`));
  return [
    ["The first page, gzipped", await downloaded(browser, `${site}/#lang=ru`), 150],
    ["The largest lab, gzipped", Math.max(...labs), 550],
    ["The single file", statSync(join(root, "dist/density-lab.html")).size, 4000],
  ].map(([name, bytes, limit]) => ({ name, size: Math.ceil(bytes / 1000), limit }));
}
