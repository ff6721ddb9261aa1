import { isMissing, isNumber, isWord } from "./cells.ts";
import { Opening } from "./header.ts";
import type { Cell, Row } from "./table.ts";

/** Where the table lies among the rows of a file. */
export interface Layout {
  header?: Row;
  /** The index of the first row of data. The rows before it, but for the header, are a title or units. */
  first: number;
  width: number;
}

/** Enough rows to tell a table's shape by. */
export const SAMPLE_ROWS = 200;

/** The number of cells up to the last that is not empty. */
export const span = ({ cells }: Row) => cells.findLastIndex((cell) => cell !== "") + 1;

export const filled = ({ cells }: Row) => cells.filter((cell) => cell !== "").length;

/** The commonest span; among equals, that of the later rows, since a title comes first. */
function usualSpan(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  let usual = 0;
  for (const width of rows.map(span)) {
    counts.set(width, (counts.get(width) ?? 0) + 1);
    if (Number(counts.get(width)) >= (counts.get(usual) ?? 0)) usual = width;
  }
  return usual;
}

function numberColumns(rows: readonly Row[], width: number): number[] {
  return Array.from({ length: width }, (_, c) => c).filter((c) => {
    // Words above the first number may be a title and a header.
    const cells = rows.map((row) => row.cells[c]).filter((cell): cell is Cell => !isMissing(cell));
    const body = cells.slice(Math.max(0, cells.findIndex(isNumber)));
    return cells.findIndex(isNumber) < 20 && body.length > 0 && 2 * body.filter(isNumber).length >= body.length;
  });
}

/** pandas names columns that have no names 0, 1, 2, …, after an empty name for its index. */
const isPandasHeader = ({ cells }: Row) =>
  cells.length > 2 && cells.every((cell, c) => String(cell) === (c === 0 ? "" : String(c - 1)));

export function locate(allRows: readonly Row[], separatedBySpaces = false): Layout {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const withNumbers = rows.filter(({ cells }) => cells.some(isNumber));
  const width = usualSpan(withNumbers.length > 0 ? withNumbers : rows);
  const numeric = numberColumns(rows, width);
  // Where spaces separate, every word of a title is a cell, so only the exact width will do.
  const isFull = (row: Row) =>
    (separatedBySpaces ? span(row) === width : span(row) >= width) && 2 * filled(row) >= width;
  const withHeader = (at: number): Layout => ({
    header: rows[at],
    first: at + 1,
    width: Math.max(width, span(rows[at] as Row)),
  });
  if (numeric.length === 0) return withHeader(Math.max(0, rows.findIndex(isFull)));
  if (isPandasHeader(rows[0] as Row)) return withHeader(0);

  const opening = new Opening(rows, numeric);
  const firstData = rows.findIndex(
    (row) =>
      opening.has(row, isNumber) &&
      !opening.has(row, isWord) &&
      !opening.isTitle(row, span(row) < width) &&
      (width === 1 || filled(row) > 1 || row !== rows[0] || opening.has(rows[1] ?? row, isNumber)),
  );
  const above = rows.slice(0, firstData < 0 ? 1 : firstData);
  const names = above.filter((row) => isFull(row) && opening.isNames(row));
  // Of several rows of words the last is the header, and the others a title, unless it is plainly something else.
  const likely = names.findLast((row) => !opening.hasSignsOfData(row) && !opening.isUnits(row));
  const header =
    likely ??
    names[0] ??
    above.find((row) => isFull(row) && opening.has(row, isWord)) ??
    // A header may lack a name: R writes none for its row names.
    above.findLast((row) => filled(row) > 1 && span(row) < width && opening.isNames(row));
  if (!header) return { first: above.length, width: Math.max(...rows.slice(above.length).map(span), width) };
  const at = rows.indexOf(header);
  const next = above[at + 1];
  return { ...withHeader(at), first: next && opening.isUnits(next) ? at + 2 : at + 1 };
}
