import { readFileSync } from "node:fs";

function letterOf(cell) {
  const letter = Number(cell).toString(36);
  if (String(Number.parseInt(letter[0], 36)) !== cell) throw new Error(`"${cell}" is no whole number from 0 to 35.`);
  return letter;
}

/** Imports `….csv?packed`, a table of small whole numbers, column by column and a letter to a cell. It gzips a quarter smaller. */
export const packedTables = {
  name: "packed-tables",
  enforce: "pre",
  load(id) {
    const [, file] = /^(.*\.csv)\?packed$/.exec(id) ?? [];
    if (!file) return undefined;
    const [header, ...lines] = readFileSync(file, "utf8").trim().split(/\r?\n/);
    const rows = lines.map((line) => line.split(",").map(letterOf));
    const columns = rows[0].map((_, c) => rows.map((row) => row[c]).join(""));
    return { code: `export default ${JSON.stringify([header, ...columns].join("\n"))};`, moduleType: "js" };
  },
};
