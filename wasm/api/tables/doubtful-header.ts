import { isBrokenNumber, isNumber, isWord, numberIn } from "./cells.ts";
import type { Grid } from "./grid.ts";
import { filled, hasNumber, type Layout, SAMPLE_ROWS } from "./layout.ts";
import { type Cell, quoted, type Row, TableError } from "./table.ts";

// Headers that look like data, and data that looks like a header. Where the file cannot tell, the reader is asked.

const isYear = (cell: Cell | undefined) => /^(1[89]|20)\d\d(\.0)?$/.test(String(cell));

function ask(row: Row, rival?: Row): never {
  const [line, cell] = [row.line, quoted(row)];
  throw new TableError(
    "header",
    `"${cell}" on line ${line} may be the header, or a row of data. Set header to ${line} for the first or ${rival?.line ?? false} for the second.`,
    { line, cell, rival: rival?.line },
  );
}

/** Over a lone column, a title and its header look just like a header and a stray word. */
function checkLoneHeader(rows: readonly Row[], header: Row): void {
  const rival = rows[rows.indexOf(header) - 1];
  const isAdjacent = rival?.line === header.line - 1 && filled(rival) === 1;
  if (isAdjacent || isBrokenNumber(String(header.cells[0]))) ask(header, rival);
}

/** Whether a first row whose numbers are all years names the columns. */
function isHeaderOfYears(row: Row, below: readonly Row[]): boolean {
  const columns = [...row.cells.keys()].filter((c) => isNumber(row.cells[c] as Cell));
  const mostly = (c: number, holds: (cell: Cell) => boolean) =>
    2 * below.filter(({ cells }) => holds(cells[c] ?? "")).length >= below.length;
  const isLabel = isWord(row.cells[0]) && below.some(({ cells }) => cells[0] === row.cells[0]);
  if (columns.length === 0 || isLabel || columns.some((c) => !isYear(row.cells[c]) || mostly(c, isYear))) return false;

  const years = columns.map((c) => numberIn(row.cells[c] as Cell, "."));
  const steps = years.slice(1).map((year, n) => year - Number(years[n]));
  const areOfOtherSize = !columns.some((c) => mostly(c, (cell) => /^[1-3]\d{3}\b/.test(String(cell))));
  if (years.length === 1) return areOfOtherSize && ask(row);
  const isRun = !steps.includes(0) && new Set(steps.map(Math.sign)).size === 1;
  const signs = [areOfOtherSize, columns[0] !== 0, years.length > 2].filter(Boolean).length;
  return (isRun && (signs > 1 || steps.every((step) => Math.abs(step) === 1))) || ask(row);
}

/** The layout, with a row of years as its header if it has one. */
export function settleHeader(all: Grid, layout: Layout): Layout {
  const { header, first, width } = layout;
  const body = all.rows(first, first + SAMPLE_ROWS);
  const [row, ...below] = body;
  if (header && width === 1 && body.some(hasNumber)) checkLoneHeader(all.rows(0, first), header);
  return !header && row && width > 1 && isHeaderOfYears(row, below) ? { header: row, first: first + 1, width } : layout;
}
