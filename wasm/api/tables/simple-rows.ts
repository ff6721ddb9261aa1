import type { RowStore } from "./grid.ts";
import { NOT_PLAIN, readPlainAt } from "./plain.ts";
import { MOST_COLUMNS } from "./table.ts";

// Nearly every row of a large file is simple: it is one whole line, and no quoted cell of it holds a quotation mark.
// Its numbers are read where they stand, since making a string of each takes longer than all the rest of the reading.

const NEWLINE = 10;
const QUOTE = 34;

const isVisibleAscii = (code: number) => code > 32 && code < 127;

/** Papa Parse leaves the quotes on a cell that has a space before them. */
export function tidyCell(cell: string): string {
  if (cell === "" || (isVisibleAscii(cell.charCodeAt(0)) && isVisibleAscii(cell.charCodeAt(cell.length - 1))))
    return cell;
  if (cell.startsWith("'")) return cell; // Guarded text is exactly what it is.
  const trimmed = cell.trim();
  return trimmed.startsWith('"') && /^\s+"[^"]*"\s*$/.test(cell) ? trimmed.slice(1, -1) : trimmed;
}

/** Where the next `stop` is, or the end of the line. */
function find(text: string, stop: number, from: number): number {
  for (let at = from; ; at++) {
    const code = text.charCodeAt(at);
    if (code === stop || code === NEWLINE) return at;
  }
}

/**
 * Adds the line that begins at `offset`, unless it is empty, and gives the offset of the next. The line must end in
 * a line break. If it is not simple, nothing is added and the answer is −1.
 */
export function addSimpleRow(store: RowStore, text: string, delimiter: number, offset: number, line: number): number {
  let span = 0;
  for (let count = 1, at = offset; count <= MOST_COLUMNS; count++) {
    const quotes = text.charCodeAt(at) === QUOTE ? 1 : 0;
    const from = at + quotes;
    const stop = quotes ? QUOTE : delimiter;
    const { form, value, end } = readPlainAt(text, from, stop);
    const to = find(text, stop, end);
    if (quotes && text.charCodeAt(to) !== QUOTE) break;
    if (form !== NOT_PLAIN && end === to) {
      store.cells.addRead(form, value);
      span = count;
    } else {
      const cell = tidyCell(text.slice(from, to));
      store.cells.add(cell);
      if (cell !== "") span = count;
    }
    const next = text.charCodeAt(to + quotes);
    at = to + quotes + 1;
    if (next === delimiter) continue;
    if (next !== NEWLINE) break;
    if (span > 0) store.endRow(line, span);
    else store.dropRow();
    return at;
  }
  store.dropRow();
  return -1;
}
