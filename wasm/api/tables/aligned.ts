import { isNumber } from "./cells.ts";
import { SAMPLE_ROWS, span } from "./layout.ts";
import type { Row } from "./table.ts";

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
  const hasNumber = (row: Row) => row.cells.some(isNumber);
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
