import { type Decimal, isMissing, isWord, numberIn, unguard } from "./cells.ts";
import { isSpaces } from "./delimited.ts";
import { filled, type Layout, span } from "./layout.ts";
import { type Cell, type Column, checkSize, type ReadOptions, type Row, TableError } from "./table.ts";

/** A table, with what a preview tells of how it was read. */
export interface Reading {
  columns: Column[];
  /** The line of the file that each row is on. */
  lines: number[];
  /** The lines that were taken for a title, units or a footnote. */
  skipped: number[];
}

/** What the cells of a column say about its decimal mark. */
interface Census {
  numbers: number;
  words: number;
  /** How many are numbers with only this mark. */
  only: Record<Decimal, number>;
  /** One such as 1,234 or 1.234, which is a different number with each. */
  doubtful?: Row;
}

function census(rows: readonly Row[], c: number): Census {
  const found: Census = { numbers: 0, words: 0, only: { ".": 0, ",": 0 } };
  for (const row of rows) {
    const cell = row.cells[c] as Cell;
    if (isMissing(cell)) continue;
    const [withPoint, withComma] = [numberIn(cell, "."), numberIn(cell, ",")];
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) {
      found.words++;
      continue;
    }
    found.numbers++;
    if (Number.isNaN(withComma)) found.only["."]++;
    else if (Number.isNaN(withPoint)) found.only[","]++;
    else if (withPoint !== withComma) found.doubtful ??= row;
  }
  return found;
}

const isNumeric = ({ numbers, words }: Census) => numbers >= words;

function decimalOf(own: Census, all: readonly Census[], c: number, name: string, chosen?: Decimal): Decimal {
  const { only, doubtful } = own;
  if (only["."] + only[","] > 0 || !doubtful) return only[","] > only["."] ? "," : ".";
  if (chosen) return chosen;
  const shows = (mark: Decimal) => all.some((other) => isNumeric(other) && other.only[mark] > 0);
  const cell = String(doubtful.cells[c]);
  if (shows(",") !== shows(".")) return shows(",") ? "," : ".";
  if (!shows(",") && !cell.includes(",")) return ".";
  throw new TableError(
    "decimal",
    `"${cell}" on line ${doubtful.line} is ${numberIn(cell, ".")} with a decimal point, or ${numberIn(cell, ",")} with a decimal comma. Set decimal to "." or ",".`,
    { line: doubtful.line, column: name, cell },
  );
}

const asText = (rows: readonly Row[], c: number) =>
  rows.map(({ cells }) => (isMissing(cells[c]) ? null : unguard(String(cells[c]))));

function asNumbers(
  rows: readonly Row[],
  c: number,
  name: string,
  decimal: Decimal,
  strays: ReadOptions["strays"],
): Column["values"] {
  const values = rows.map(({ cells }) => (isMissing(cells[c]) ? null : numberIn(cells[c] as Cell, decimal)));
  const stray = rows[values.findIndex(Number.isNaN)];
  if (!stray) return values;
  if (strays) return strays === "text" ? asText(rows, c) : values.map((value) => (Number.isNaN(value) ? null : value));
  const cell = String(stray.cells[c]).slice(0, 60);
  throw new TableError(
    "strays",
    `Row ${stray.line} has "${cell}" in the column "${name}", which is not a number like the others. Mend it, or set strays to "missing" or "text".`,
    { line: stray.line, column: name, cell },
  );
}

/** R and pandas name every column but the first, which holds their row names. */
function namesOf({ header, width }: Layout, rows: readonly Row[], count: number, separator?: string): string[] {
  const names = header?.cells ?? [];
  // Before a comma, a whole number is more likely the first half of a decimal.
  const numbered =
    separator !== "," && rows.every(({ cells: [cell] }) => typeof cell === "string" && /^\d+$/.test(cell));
  const shifted =
    names.length === width - 1 &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length &&
    (isWord(rows[0]?.cells[0]) || rows[0]?.cells[0] === "1" || numbered);
  return Array.from(
    { length: count },
    (_, c) => unguard(String(names[shifted ? c - 1 : c] ?? "")) || (shifted && c === 0 ? "row" : `column ${c + 1}`),
  );
}

/** A comma too many is most often a decimal comma, so it must not pass as another column. */
function checkWidths({ header }: Layout, rows: readonly Row[], names: readonly string[]): void {
  const allowed = (header?.cells.length ?? Infinity) + (names[0] === "row" ? 1 : 0);
  const long = rows.find((row) => span(row) > allowed);
  if (long)
    throw new TableError(
      "long-row",
      `Row ${long.line} has ${span(long)} cells, but the header has ${allowed}. If a cell holds the separator, put it in quotes.`,
      { line: long.line },
    );
}

export function toColumns(
  all: readonly Row[],
  layout: Layout,
  { decimal, strays }: ReadOptions,
  separator?: string,
): Reading {
  const numbersFirst = layout.width > 1 && !isWord(all[layout.first]?.cells[0]);
  const isFootnote = (row: Row) => numbersFirst && filled(row) === 1 && isWord(row.cells[0]);
  const end = all.findLastIndex((row) => !isFootnote(row)) + 1;
  const rows = all.slice(layout.first, end);
  if (rows.length === 0) throw new TableError("empty", "The table has no rows of data.");

  const count = rows.reduce((widest, row) => Math.max(widest, span(row)), layout.width);
  checkSize(rows.length, count);
  const names = namesOf(layout, rows, count, separator);
  if (separator === "," || isSpaces(separator)) checkWidths(layout, rows, names);

  const censuses = names.map((_, c) => census(rows, c));
  const columns = censuses.flatMap((own, c) => {
    const name = names[c] as string;
    // A spreadsheet's margin: no name and no cells.
    if (own.numbers + own.words === 0 && !layout.header?.cells[c] && rows.every(({ cells }) => !cells[c])) return [];
    return [
      {
        name,
        values: isNumeric(own)
          ? asNumbers(rows, c, name, decimalOf(own, censuses, c, name, decimal), strays)
          : asText(rows, c),
      },
    ];
  });
  const skipped = [...all.slice(0, layout.first), ...all.slice(end)].filter((row) => row !== layout.header);
  return { columns, lines: rows.map(({ line }) => line), skipped: skipped.map(({ line }) => line) };
}
