import Papa from "papaparse";
import { Grid, RowStore } from "./grid.ts";
import { checkSize, MOST_LINES, type Row, TableError } from "./table.ts";

// Cutting text into rows, once its separator is known.

export const isSpaces = (separator?: string) => separator === "spaces" || separator === "gap";

const isVisibleAscii = (code: number) => code > 32 && code < 127;

/** Papa Parse leaves the quotes on a cell that has a space before them. */
function tidyCell(cell: string): string {
  if (cell === "" || (isVisibleAscii(cell.charCodeAt(0)) && isVisibleAscii(cell.charCodeAt(cell.length - 1))))
    return cell;
  if (cell.startsWith("'")) return cell; // Guarded text is exactly what it is.
  const trimmed = cell.trim();
  return trimmed.startsWith('"') && /^\s+"[^"]*"\s*$/.test(cell) ? trimmed.slice(1, -1) : trimmed;
}

/** Text in which one character separates the cells. Runs of spaces outside quotes become that character. */
function delimited(source: string, separator: string): { text: string; delimiter: string } {
  if (!isSpaces(separator)) return { text: source, delimiter: separator === "none" ? "\0" : separator };
  // Papa Parse would drop a byte-order mark, and count its places from after it.
  const text = source.replace(/^[ \t]+/gm, "").replace(/^\ufeff+/, "");
  if (separator === "spaces" && !text.includes('"'))
    return { text: text.replace(/[ \t]{2,}|\t/g, " "), delimiter: " " };
  const runs = separator === "gap" ? /"[^"\n]*"|[ \t]{2,}|\t/g : /"[^"\n]*"|[ \t]+/g;
  return { text: text.replace(runs, (found) => (found.startsWith('"') ? found : "\t")), delimiter: "\t" };
}

/** Hands over each row, with the place in the text where it begins, for as long as `take` asks for more. */
function cut(text: string, delimiter: string, take: (row: Row, offset: number, isSound: boolean) => boolean): void {
  let [line, offset, lineEnd] = [1, 0, text.indexOf("\n")];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode would split the whole text before the first row could be refused.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
      for (let c = 0; c < cells.length; c++) cells[c] = tidyCell(cells[c] as string);
      if (!take({ line, cells }, offset, errors.length === 0)) parser.abort();
      offset = meta.cursor;
    },
  });
}

const isFilled = ({ cells }: Row) => cells.some((cell) => cell !== "");

function firstRows(text: string, delimiter: string, count: number): Row[] {
  const rows: Row[] = [];
  cut(text, delimiter, (row) => !isFilled(row) || rows.push(row) < count);
  return rows;
}

/** The first rows that are not empty. Whatever is wrong with them is let pass. */
export function splitFirst(source: string, separator: string, count: number): Row[] {
  const { text, delimiter } = delimited(source, separator);
  return firstRows(text, delimiter, count);
}

/** All the rows that are not empty. */
export function split(source: string, separator: string, transposed = false): Grid {
  const { text, delimiter } = delimited(source, separator);
  const offsets: number[] = [];
  // From the line break before a row, so that its first character is not taken for a byte-order mark.
  const store = new RowStore((from, to) =>
    firstRows(text.slice((offsets[from] as number) - 1, offsets[to]), delimiter, to - from).map(({ cells }) => cells),
  );
  cut(text, delimiter, (row, offset, isSound) => {
    const { line, cells } = row;
    if (!isSound)
      throw new TableError("quote", `A quotation mark on line ${line} is not closed, or has text after it.`, { line });
    const count = isFilled(row) ? offsets.push(offset) : offsets.length;
    if (transposed) checkSize(cells.length, count, MOST_LINES);
    else checkSize(count, cells.length, MOST_LINES);
    if (count > store.lines.length) store.add(row);
    return true;
  });
  return new Grid(store);
}
