import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.mjs";
import { requireRight, table, verdict } from "./measure.mjs";
import { browser, close, origin } from "./site.mjs";
import { sizes } from "./sizes.mjs";

// A size is the same in every run, so unlike a time, one that is past its limit fails the run.

const folder = join(root, "web/src/lessons");
const lessons = readdirSync(folder).filter((name) => existsSync(join(folder, name, "card.ts")));

const row = table("Download", "kB", "At most", "");
for (const { name, size, limit, inParts } of await sizes(browser, origin, lessons)) {
  row(name, size, limit, verdict(size <= limit));
  requireRight(size <= limit || inParts, `${name}: ${size} kB`);
}

await close();
