import { isNumber } from "./cells.ts";
import { commonest, filled, hasNumber, SAMPLE_ROWS, span } from "./layout.ts";
import { type Row, TableError } from "./table.ts";

// Putting cells back in their columns, where a table was lined up by eye.

type Extent = readonly [from: number, to: number];

/** Where on its line each cell of a row stands. */
function extents(row: Row, line: string): Extent[] {
  let end = 0;
  return row.cells.slice(0, span(row)).map((cell) => {
    const start = line.indexOf(String(cell), end);
    end = start + String(cell).length;
    return [start, end];
  });
}

/** In text aligned with spaces a blank cell leaves only a gap, so a short row's cells go by where they stand. */
export function placeByPosition(rows: Row[], text: string, width: number): Row[] {
  const isShort = (row: Row) => span(row) < width && hasNumber(row);
  if (!rows.some(isShort)) return rows;

  const lines = text.split("\n");
  const lineOf = (row: Row) => lines[row.line - 1] ?? "";
  const full = rows
    .filter((row) => span(row) === width && hasNumber(row))
    .slice(0, SAMPLE_ROWS)
    .map((row) => extents(row, lineOf(row)));
  const columns = Array.from({ length: width }, (_, c): Extent => {
    const cells = full.map((row) => row[c] as Extent);
    return [Math.min(...cells.map(([from]) => from)), Math.max(...cells.map(([, to]) => to))];
  });

  return rows.map((row) => {
    if (!isShort(row) || !/^\s|\s\s\S/.test(lineOf(row))) return row;
    const overlaps = extents(row, lineOf(row)).map(([from, to]) =>
      [...columns.keys()].filter((c) => from < Number(columns[c]?.[1]) && to > Number(columns[c]?.[0])),
    );
    const places = overlaps.flat();
    if (overlaps.some(({ length }) => length !== 1) || new Set(places).size < places.length) return row;
    return { ...row, cells: columns.map((_, c) => row.cells[places.indexOf(c)] ?? "") };
  });
}

/** A row that is longer than the others only by empty cells, as from a doubled tab, loses them. */
export function closeGaps(rows: Row[]): Row[] {
  const firstRows = rows.slice(0, SAMPLE_ROWS);
  const usual = commonest(firstRows.filter(hasNumber).map(filled));
  const header = firstRows[firstRows.findIndex(hasNumber) - 1];
  const complete = firstRows.filter((row) => (row === header || hasNumber(row)) && filled(row) === usual);
  const [model] =
    header && filled(header) > usual ? [header] : complete.toSorted((a, b) => a.cells.length - b.cells.length);
  // A row with more numbers shows that the short ones only lack their last cells.
  const numbers = (row: Row) => row.cells.filter(isNumber).length;
  if (!model || (model !== header && firstRows.some((row) => filled(row) > usual && numbers(row) > numbers(model))))
    return rows;

  return rows.map((row) => {
    if (row.cells.length <= model.cells.length || span(row) <= span(model) || filled(row) > filled(model)) return row;
    const cells = row.cells.filter((cell) => cell !== "");
    if (cells.length === filled(model))
      return { ...row, cells: model.cells.map((cell) => (cell === "" ? "" : (cells.shift() ?? ""))) };
    if (!hasNumber(row) || span(row) <= model.cells.length) return row;
    throw new TableError(
      "long-row",
      `Row ${row.line} has more cells than the others, and too few of them are filled to tell which is which.`,
      { line: row.line },
    );
  });
}
