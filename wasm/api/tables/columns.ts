import { isMissingText, isWord, numberIn, unguard } from "./cells.ts";
import { isSpaces } from "./delimited.ts";
import { filled, type Layout, span } from "./layout.ts";
import { countCells, decimalOf, hasLoneMark, isNumeric, numbersOf } from "./numbers.ts";
import { type Column, checkSize, quoted, type ReadOptions, type Row, TableError } from "./table.ts";
import { findTotal } from "./totals.ts";

/** A table, with what a preview tells of how it was read. */
export interface Reading {
  columns: Column[];
  /** The line of the file that each row is on. */
  lines: number[];
  /** The line of the names. */
  header?: number;
  /** The last line, if it is the sum or the mean of the others, though perhaps by chance. */
  likeTotal?: number;
}

const asText = (rows: readonly Row[], c: number) =>
  rows.map(({ cells }) => (isMissingText(cells[c]) ? null : unguard(String(cells[c]))));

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
function namesOf({ header, width }: Layout, rows: readonly Row[], count: number, separator?: string): string[] {
  const names = header?.cells ?? [];
  // Before a comma, a whole number is more likely the first half of a decimal.
  const numbered =
    separator !== "," && rows.every(({ cells: [cell] }) => typeof cell === "string" && /^\d+$/.test(cell));
  const isDistinct = () => new Set(rows.map(({ cells }) => cells[0])).size === rows.length;
  const shifted =
    header?.cells.length === width - 1 &&
    ((isWord(rows[0]?.cells[0]) && !isWord(rows[0]?.cells[width - 1])) ||
      ((isWord(rows[0]?.cells[0]) || rows[0]?.cells[0] === "1" || numbered) && isDistinct()));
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

export function toColumns(all: readonly Row[], layout: Layout, options: ReadOptions, separator?: string): Reading {
  const { decimal, strays, total } = options;
  const numbersFirst = layout.width > 1 && !isWord(all[layout.first]?.cells[0]);
  const isFootnote = (row: Row) => numbersFirst && filled(row) === 1 && isWord(row.cells[0]);
  const rows = all.slice(layout.first, all.findLastIndex((row) => !isFootnote(row)) + 1);
  if (rows.length === 0) throw new TableError("empty", "The table has no rows of data.");

  const count = rows.reduce((widest, row) => Math.max(widest, span(row)), layout.width);
  checkSize(rows.length, count);
  const names = namesOf(layout, rows, count, separator);
  if (separator === "," || isSpaces(separator)) checkWidths(layout, rows, names);

  const counts = names.map((_, c) => countCells(rows, c));
  const numbers = counts.map((own, c) =>
    isNumeric(own) ? numbersOf(rows, c, own, decimalOf(own, counts, c, String(names[c]), decimal), decimal) : undefined,
  );
  const found =
    total === "keep"
      ? undefined
      : findTotal(
          rows,
          numbers.filter((values) => values !== undefined),
        );
  if (found && total === "drop")
    return toColumns(all.slice(0, layout.first + found.at), layout, { ...options, total: "keep" }, separator);
  if (found?.isPlain) refuseTotal(rows.slice(found.at));
  if (strays === "drop") {
    const sound = rows.filter((_, i) => !numbers.some((values) => Number.isNaN(values?.[i])));
    return toColumns([...all.slice(0, layout.first), ...sound], layout, { ...options, strays: "missing" }, separator);
  }

  const columns = names.flatMap((name, c): Column[] => {
    // A spreadsheet's margin: no name and no cells.
    if (!layout.header?.cells[c] && rows.every(({ cells }) => (cells[c] ?? "") === "")) return [];
    const values = numbers[c];
    const stray = values && rows[values.findIndex(Number.isNaN)];
    if (stray && !strays) refuseStray(stray, c, name);
    if (!values || (stray && strays === "text")) return [{ name, values: asText(rows, c) }];
    return [{ name, values: stray ? values.map((value) => (Number.isNaN(value) ? null : value)) : values }];
  });
  return {
    columns,
    lines: rows.map(({ line }) => line),
    header: layout.header?.line,
    likeTotal: found && rows[found.at]?.line,
  };
}
