import type { Dataset } from "../../base/data/dataset.ts";
import { idOfContent } from "../../base/data/ids.ts";
import { fromSaved, toSaved } from "../../base/data/saved.ts";
import { excessOf } from "../../base/document/read.ts";

// A document's file is its Markdown, and then a `data` block for each of the author's own data sets that it uses.

export const MOST_FILE_BYTES = 50_000_000;

/** A number takes up to 25 characters, so a document with no more than this always fits its file. */
export const MOST_NUMBERS = 1_500_000;

const DATA_BLOCK = /\n*^```data (own-[a-z0-9]{1,24})\n(.*)\n```$/gm;

export const dataIdsIn = (source: string) => [
  ...new Set([...source.matchAll(/\bdata=(own-[a-z0-9]{1,24})\b/g)].map(([, id]) => id as string)),
];

export function toFile(source: string, datasetOf: (id: string) => Dataset | undefined): string {
  const blocks = dataIdsIn(source).flatMap((id) => {
    const dataset = datasetOf(id);
    // To a pattern, these two end a line.
    const json =
      dataset &&
      JSON.stringify(toSaved(dataset)).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
    return json ? `\n\`\`\`data ${id}\n${json}\n\`\`\`\n` : [];
  });
  return `${source.trimEnd()}\n${blocks.join("")}`;
}

function datasetIn(json: string, id: string): Dataset | undefined {
  try {
    const dataset = fromSaved(JSON.parse(json));
    return idOfContent(dataset) === id ? dataset : undefined;
  } catch {
    return undefined;
  }
}

/** Data that is damaged is left out, and its figures then say that they lack it. */
export function fromFile(text: string): { source: string; sets: Map<string, Dataset> } {
  const sets = new Map<string, Dataset>();
  const source = text.replace(/\r\n?/g, "\n").replace(DATA_BLOCK, (_, id, json) => {
    const dataset = datasetIn(json, id);
    if (dataset) sets.set(id, dataset);
    return "";
  });
  return { source, sets };
}

/** `documentOf` takes the document out of a page that was downloaded from here. */
export async function readFile(file: File, documentOf: (page: string) => string | undefined) {
  if (file.size > MOST_FILE_BYTES) return "large";
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return "encoding";
  }
  if (text.includes("\0")) return "encoding";
  if (text.startsWith('{"format":"density-lab-answers"')) return "answers";
  const isPage = /\.html?$/i.test(file.name);
  const markdown = isPage ? documentOf(text) : text;
  if (markdown === undefined) return "page";
  const read = fromFile(markdown);
  return excessOf(read.source) ?? { ...read, isPage };
}
