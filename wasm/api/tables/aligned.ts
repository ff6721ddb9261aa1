import { isNumber } from "./cells.ts";
import type { Grid } from "./grid.ts";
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
export function placeByPosition(rows: Grid, text: string, width: number): Grid {
  const isShort = (i: number) => rows.span(i) < width && hasNumber(rows.row(i));
  if (!rows.some(isShort)) return rows;

  const lines = text.split("\n");
  const lineOf = (row: Row) => lines[row.line - 1] ?? "";
  const full: Extent[][] = [];
  for (let i = 0; i < rows.length && full.length < SAMPLE_ROWS; i++)
    if (rows.span(i) === width && hasNumber(rows.row(i))) full.push(extents(rows.row(i), lineOf(rows.row(i))));
  const columns = Array.from({ length: width }, (_, c): Extent => {
    const cells = full.map((row) => row[c] as Extent);
    return [Math.min(...cells.map(([from]) => from)), Math.max(...cells.map(([, to]) => to))];
  });

  return rows.mended((i) => {
    const row = isShort(i) && rows.row(i);
    if (!row || !/^\s|\s\s\S/.test(lineOf(row))) return undefined;
    const overlaps = extents(row, lineOf(row)).map(([from, to]) =>
      [...columns.keys()].filter((c) => from < Number(columns[c]?.[1]) && to > Number(columns[c]?.[0])),
    );
    const places = overlaps.flat();
    if (overlaps.some(({ length }) => length !== 1) || new Set(places).size < places.length) return undefined;
    return columns.map((_, c) => row.cells[places.indexOf(c)] ?? "");
  });
}

/** A row that is longer than the others only by empty cells, as from a doubled tab, loses them. */
export function closeGaps(rows: Grid): Grid {
  const firstRows = rows.rows(0, SAMPLE_ROWS);
  const usual = commonest(firstRows.filter(hasNumber).map(filled));
  const header = firstRows[firstRows.findIndex(hasNumber) - 1];
  const complete = firstRows.filter((row) => (row === header || hasNumber(row)) && filled(row) === usual);
  const [model] =
    header && filled(header) > usual ? [header] : complete.toSorted((a, b) => a.cells.length - b.cells.length);
  // A row with more numbers shows that the short ones only lack their last cells.
  const numbers = (row: Row) => row.cells.filter(isNumber).length;
  if (!model || (model !== header && firstRows.some((row) => filled(row) > usual && numbers(row) > numbers(model))))
    return rows;

  const modelSpan = span(model);
  return rows.mended((i) => {
    const row = rows.span(i) > modelSpan && rows.row(i);
    if (!row || row.cells.length <= model.cells.length || filled(row) > filled(model)) return undefined;
    const cells = row.cells.filter((cell) => cell !== "");
    if (cells.length === filled(model)) return model.cells.map((cell) => (cell === "" ? "" : (cells.shift() ?? "")));
    if (!hasNumber(row) || span(row) <= model.cells.length) return undefined;
    throw new TableError(
      "long-row",
      `Row ${row.line} has more cells than the others, and too few of them are filled to tell which is which.`,
      { line: row.line },
    );
  });
}
