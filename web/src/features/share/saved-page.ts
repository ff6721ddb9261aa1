import * as v from "valibot";
import { jsonInPage, type SavedDataset } from "../../base/data/saved.ts";
import type { RawSettings } from "../../base/settings/fields.ts";
import { parseStored } from "../../base/stored.ts";

/** What a saved page opens with. The page holds its own copy of the program, but later ones must read this too. */
export interface SavedLesson {
  /** That of the link format, in which its settings are written. */
  version: number;
  settings: RawSettings;
  dataset?: SavedDataset;
  /** A document, as its Markdown file has it. */
  document?: string;
  /** Set in a SCORM package, whose page reports to the course system. */
  scorm?: true;
  /** The results that such a package of a document reports. */
  problems?: string[];
}

export const SAVED_LESSON_ID = "density-lab-lesson";

/** Stands in the page until the program replaces it, and so is all that a browser too old to run it shows. */
export const UNSUPPORTED =
  "Density Lab needs JavaScript and WebAssembly SIMD: Chrome or Edge 111, Firefox 121, Safari 16.4, or later. · Нужны JavaScript и WebAssembly SIMD: браузер этой или более новой версии.";

/** What stands before and after the lesson in a saved page. `script` is dist/density-lab.js. */
export function pageAround(script: string): [string, string] {
  // These are the two sequences that would let an HTML parser end the script early, or late.
  const inline = script.replace(/^\ufeff/, "").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const before = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Density Lab</title>
<link rel="icon" href="data:,">
</head>
<body>
<main data-density-lab><p>${UNSUPPORTED}</p></main>
<script type="application/json" id="${SAVED_LESSON_ID}">`;
  const after = `</script>
<script id="density-lab-script">${inline}</script>
</body>
</html>
`;
  return [before, after];
}

/** The whole product as one HTML file. */
export const savedPage = (script: string, lesson?: SavedLesson) =>
  pageAround(script).join(lesson ? jsonInPage(lesson) : "");

/** The document that a saved page holds. Nothing in the page is run or fetched to find it. */
export function documentOfPage(page: string): string | undefined {
  const [, json = null] = new RegExp(`id="${SAVED_LESSON_ID}">([^<]*)<`).exec(page) ?? [];
  return parseStored(v.object({ document: v.string() }), json)?.document;
}
