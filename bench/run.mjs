import "../scripts/build.mjs";
import { cpus } from "node:os";
import { findWholeChromium } from "../scripts/lib/browser.mjs";
import { announce, run } from "../scripts/lib/shell.mjs";

// `npm run bench` runs all the parts; `npm run bench -- page` runs one. With ROWS set, only the rows against a peer
// whose names match it are timed.

const PARTS = [
  "kmeans",
  "em",
  "windows",
  "classifiers",
  "learning",
  "tables",
  "scaling",
  "limits",
  "downloads",
  "page",
  "own-data",
  "notes",
];

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
// Frame rates are those of the browser that readers have, not of the tests' headless shell.
if (["page", "own-data", "notes"].some((part) => parts.includes(part)))
  process.env.DENSITY_LAB_CHROMIUM = await findWholeChromium();
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const part of parts) {
  announce(`Measuring: ${part}`);
  run(process.execPath, ["--expose-gc", `bench/${part}.mjs`]);
}
