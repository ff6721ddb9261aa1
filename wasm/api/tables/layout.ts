import { refuseOption } from "../options.ts";
import { isMissing, isNumber, isWord } from "./cells.ts";
import { FirstRows } from "./header.ts";
import type { Cell, ReadOptions, Row } from "./table.ts";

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
export function span({ cells }: Row): number {
  let count = cells.length;
  while (count > 0 && cells[count - 1] === "") count--;
  return count;
}

export const filled = ({ cells }: Row) => cells.reduce<number>((count, cell) => count + Number(cell !== ""), 0);

export const hasNumber = ({ cells }: Row) => cells.some(isNumber);

/** Among equals, the later, since a title comes first. */
export function commonest(sizes: readonly number[]): number {
  const counts = new Map<number, number>();
  let usual = 0;
  for (const size of sizes) {
    counts.set(size, (counts.get(size) ?? 0) + 1);
    if (Number(counts.get(size)) >= (counts.get(usual) ?? 0)) usual = size;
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

export function locate(allRows: readonly Row[], separatedBySpaces = false, told?: ReadOptions["header"]): Layout {
  const marked = typeof told === "number" ? allRows.findIndex(({ line }) => line === told) : 0;
  if (marked < 0) refuseOption("header", `names line ${told}, which holds no row`);
  const rows = allRows.slice(0, marked + SAMPLE_ROWS);
  const withNumbers = rows.filter(hasNumber);
  const width = commonest((withNumbers.length > 0 ? withNumbers : rows).map(span));
  const firstRows = new FirstRows(rows, numberColumns(rows, width));
  // Where spaces separate, every word of a title is a cell, so only the exact width will do.
  const isFull = (row: Row) =>
    (separatedBySpaces ? span(row) === width : span(row) >= width) && 2 * filled(row) >= width;
  const headedBy = (header: Row): Layout => {
    const at = rows.indexOf(header);
    const next = firstRows.numeric.length > 0 ? rows[at + 1] : undefined;
    return { header, first: next && firstRows.isUnits(next) ? at + 2 : at + 1, width: Math.max(width, span(header)) };
  };
  const beginningAt = (first: number): Layout => ({ first, width: Math.max(...rows.slice(first).map(span), width) });

  if (typeof told === "number") return headedBy(rows[marked] as Row);
  const firstFull = Math.max(0, rows.findIndex(isFull));
  const { header, first } = findHeader(firstRows, width, isFull) ?? { header: rows[firstFull], first: firstFull };
  if (told !== undefined) {
    const top = Math.min(firstFull, header ? rows.indexOf(header) : first, rows.length - 1);
    return told ? headedBy(rows[top] as Row) : beginningAt(top);
  }

  return header ? headedBy(header) : beginningAt(first);
}

/** The row of names above the numbers, if there is one, and where the numbers begin. Nothing if there are none. */
function findHeader(firstRows: FirstRows, width: number, isFull: (row: Row) => boolean) {
  const { rows } = firstRows;
  if (firstRows.numeric.length === 0) return undefined;
  if (isPandasHeader(rows[0] as Row)) return { header: rows[0], first: 1 };
  const firstData = rows.findIndex(
    (row) =>
      firstRows.has(row, isNumber) &&
      !firstRows.has(row, isWord) &&
      !firstRows.isTitle(row, span(row) < width) &&
      (width === 1 || filled(row) > 1 || row !== rows[0] || firstRows.has(rows[1] ?? row, isNumber)),
  );
  const above = rows.slice(0, firstData < 0 ? 1 : firstData);
  const names = above.filter((row) => isFull(row) && firstRows.isNames(row));
  // Of several rows of words the last is the header, and the others a title, unless it is plainly something else.
  const likely = names.findLast((row) => !firstRows.hasSignsOfData(row) && !firstRows.isUnits(row));
  const header =
    likely ??
    names[0] ??
    above.find((row) => isFull(row) && firstRows.has(row, isWord)) ??
    // A header may lack a name: R writes none for its row names.
    above.findLast((row) => filled(row) > 1 && span(row) < width && firstRows.isNames(row));
  return { header, first: above.length };
}
