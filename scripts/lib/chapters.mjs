import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.mjs";

const escaped = (text) => text.replace(/\W/g, "\\$&");

/** The definition of a function, with the comment above it. It relies on clang-format, which closes it at its own indent. */
export function quoteFunction(cpp, name) {
  const head = `^( *)(?://.*\\n\\1)*(?:template .*\\n\\1)?\\w[\\w:<>,&* ]* ${escaped(name)}\\([^;{]*\\{`;
  const [definition, indent] = new RegExp(`${head}(?:.*\\}$|[^]*?^\\1\\}$)`, "m").exec(cpp) ?? [];
  return definition?.replace(new RegExp(`^${indent}`, "gm"), "");
}

/** Fills each `code` block with the functions that it names. If one is not there the block stays empty, which is a fault. */
function withCode(markdown, read) {
  return markdown.replace(/^```code\nfile: (core\/.+)\nfunction: (.+)\n(?=```)/gm, (block, file, names) => {
    const quoted = names.split(",").map((name) => quoteFunction(read(join(root, file)), name.trim()));
    return quoted.includes(undefined) ? block : `${block}\n${quoted.join("\n\n")}\n`;
  });
}

let documents;

async function loadDocuments() {
  const { runnerImport } = await import("vite");
  const load = async (name) => (await runnerImport(join(root, `web/src/base/document/${name}.ts`))).module;
  return { ...(await load("document")), ...(await load("read")) };
}

/** What each `stage` of a link sets. A link is read before its chapter has come, so these go with the first page. */
async function stageSettings(markdown) {
  documents ??= loadDocuments();
  const { readDocument, stagesOf } = await documents;
  return stagesOf(readDocument(markdown)).map(({ settings: { lesson: _, ...set }, prediction: { reveal } }) => ({
    set,
    reveal,
  }));
}

/** Imports `….md?chapter` as its text with the C++ quoted, and `….md?stages` as the settings of its stages. */
export const chapters = {
  name: "chapters",
  enforce: "pre",
  async load(id) {
    const [, file, part] = /^(.*\.md)\?(chapter|stages)$/.exec(id) ?? [];
    if (!file) return undefined;
    const read = (path) => {
      this.addWatchFile(path);
      return readFileSync(path, "utf8");
    };
    const value = part === "chapter" ? withCode(read(file), read) : await stageSettings(read(file));
    return { code: `export default ${JSON.stringify(value)};`, moduleType: "js" };
  },
};

/** No server compresses the single file, so its chapters are gzipped inside it, and unpacked when they are read. */
export const zippedChapters = {
  name: "zipped-chapters",
  transform(code, id) {
    if (!id.endsWith(".md?chapter")) return undefined;
    const zipped = gzipSync(JSON.parse(code.slice("export default ".length, -1)), { level: 9 }).toString("base64");
    return `import { unzipped } from "#api/assets.ts";
      export default unzipped("data:application/gzip;base64,${zipped}").then((response) => response.text());`;
  },
};
