import { isWord, numberIn, unguard } from "./cells.ts";
import type { Grid } from "./grid.ts";
import { filled, type Layout } from "./layout.ts";
import { countCells, decimalOf, hasLoneMark, isNumeric, numbersOf } from "./numbers.ts";
import { isSpaces } from "./split.ts";
import { type Cell, checkSize, quoted, type ReadOptions, type Row, TableError } from "./table.ts";
import { findTotal } from "./totals.ts";

export interface ReadColumn {
  name: string;
  /** A missing number is NaN. */
  values: Float64Array | (string | null)[];
}

/** A table, with what a preview tells of how it was read. */
export interface Reading {
  columns: ReadColumn[];
  /** The line of the file that each row is on. */
  lines: Int32Array;
  /** The line of the names. */
  header?: number;
  /** The last line, if it is the sum or the mean of the others, though perhaps by chance. */
  likeTotal?: number;
}

function asText(rows: Grid, c: number): (string | null)[] {
  const texts = new Array<string | null>(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const meaning = rows.meaning(i, c);
    texts[i] = meaning ? meaning.text : String(rows.cell(i, c));
  }
  return texts;
}

function refuseStray({ line, cells }: Row, c: number, column: string): never {
  const cell = String(cells[c]).slice(0, 60);
  const opening = `Row ${line} has "${cell}" in the column "${column}"`;
  const mend = 'Mend it, or set strays to "missing", "text" or "drop".';
  throw hasLoneMark(cell, ".") || hasLoneMark(cell, ",")
    ? new TableError(
        "thousands",
        `${opening}, which is not written like the others. ${mend} With decimal set to "." it is ${numberIn(cell, ".")}, and with "," it is ${numberIn(cell, ",")}.`,
        { line, column, cell },
      )
    : new TableError("strays", `${opening}, which is not a number like the others. ${mend}`, { line, column, cell });
}

function refuseTotal(rows: readonly Row[]): never {
  const first = rows[0] as Row;
  const [line, cell] = [first.line, quoted(first)];
  throw new TableError(
    "total",
    `Row ${line}, "${cell}", looks like the total or the mean of the rows above it. Set total to "drop" or "keep".`,
    { line, cell, lines: rows.map((row) => row.line) },
  );
}

/** R and pandas name every column but the first, which holds their row names. */
function namesOf({ header, width }: Layout, rows: Grid, count: number, separator?: string): string[] {
  const names = header?.cells ?? [];
  const { cells } = rows.row(0);
  const isWhole = (cell: Cell) => typeof cell === "string" && /^\d+$/.test(cell);
  // Before a comma, a whole number is more likely the first half of a decimal.
  const isNumbered = () => separator !== "," && rows.every((i) => isWhole(rows.cell(i, 0)));
  const isDistinct = () => new Set(Array.from({ length: rows.length }, (_, i) => rows.cell(i, 0))).size === rows.length;
  const shifted =
    header?.cells.length === width - 1 &&
    ((isWord(cells[0]) && !isWord(cells[width - 1])) ||
      ((isWord(cells[0]) || cells[0] === "1" || isNumbered()) && isDistinct()));
  return Array.from(
    { length: count },
    (_, c) => unguard(String(names[shifted ? c - 1 : c] ?? "")) || (shifted && c === 0 ? "row" : `column ${c + 1}`),
  );
}

/** A comma too many is most often a decimal comma, so it must not pass as another column. */
function checkWidths({ header }: Layout, rows: Grid, names: readonly string[]): void {
  const allowed = (header?.cells.length ?? Infinity) + (names[0] === "row" ? 1 : 0);
  const long = rows.findIndex((i) => rows.span(i) > allowed);
  if (long >= 0)
    throw new TableError(
      "long-row",
      `Row ${rows.line(long)} has ${rows.span(long)} cells, but the header has ${allowed}. If a cell holds the separator, put it in quotes.`,
      { line: rows.line(long) },
    );
}

/** The rows of data, without the notes below them. */
function bodyOf(all: Grid, { first, width }: Layout): Grid {
  const numbersFirst = width > 1 && first < all.length && !isWord(all.cell(first, 0));
  const isFootnote = (row: Row) => numbersFirst && filled(row) === 1 && isWord(row.cells[0]);
  let end = all.length;
  while (end > first && isFootnote(all.row(end - 1))) end--;
  return all.slice(first, end);
}

export function toColumns(all: Grid, layout: Layout, options: ReadOptions, separator?: string): Reading {
  const { decimal, strays, total } = options;
  const rows = bodyOf(all, layout);
  if (rows.length === 0) throw new TableError("empty", "The table has no rows of data.");

  let count = layout.width;
  for (let i = 0; i < rows.length; i++) count = Math.max(count, rows.span(i));
  checkSize(rows.length, count);
  const names = namesOf(layout, rows, count, separator);
  if (separator === "," || isSpaces(separator)) checkWidths(layout, rows, names);

  const counts = names.map((_, c) => countCells(rows, c));
  const numbers = counts.map((own, c) =>
    isNumeric(own) ? numbersOf(rows, c, own, decimalOf(own, counts, c, String(names[c]), decimal), decimal) : undefined,
  );
  const numeric = numbers.filter((column) => column !== undefined);
  const found = total === "keep" ? undefined : findTotal(rows, numeric);
  if (found && total === "drop")
    return toColumns(all.slice(0, layout.first + found.at), layout, { ...options, total: "keep" }, separator);
  if (found?.isPlain) refuseTotal(rows.rows(found.at));
  if (strays === "drop" && numeric.some((column) => column.strays.size > 0)) {
    const dropped = new Set(numeric.flatMap((column) => [...column.strays]));
    const sound = all.slice(0, layout.first + rows.length).filter((i) => !dropped.has(i - layout.first));
    return toColumns(sound, layout, { ...options, strays: "missing" }, separator);
  }

  const columns = names.flatMap((name, c): ReadColumn[] => {
    // A spreadsheet's margin: no name and no cells.
    if (!layout.header?.cells[c] && rows.every((i) => rows.meaning(i, c)?.cell === "")) return [];
    const own = numbers[c];
    const hasStray = own !== undefined && own.strays.size > 0;
    if (hasStray && !strays) refuseStray(rows.row(rows.findIndex((i) => own.strays.has(i))), c, name);
    return [{ name, values: !own || (hasStray && strays === "text") ? asText(rows, c) : own.values }];
  });
  return { columns, lines: rows.lines(), header: layout.header?.line, likeTotal: found && rows.line(found.at) };
}
