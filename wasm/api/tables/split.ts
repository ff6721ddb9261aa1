import Papa from "papaparse";
import { Grid, RowStore } from "./grid.ts";
import { addSimpleRow, tidyCell } from "./simple-rows.ts";
import { checkSize, MOST_LINES, type Row, TableError } from "./table.ts";

// Cutting text into rows, once its separator is known.

export const isSpaces = (separator?: string) => separator === "spaces" || separator === "gap";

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

/** Where a row begins. */
interface Position {
  offset: number;
  line: number;
}

type Take = (row: Row, offset: number, isSound: boolean) => boolean;

/** Hands over each row and its offset, for as long as `take` asks for more. Gives the position of the next. */
function cut(text: string, delimiter: string, take: Take, start: Position = { offset: 0, line: 1 }): Position {
  // From the line break before a row, so that its first character is not taken for a byte-order mark.
  const skipped = Math.max(0, start.offset - 1);
  let [offset, line, lineEnd] = [skipped, start.line - (start.offset - skipped), text.indexOf("\n", skipped)];
  Papa.parse<string[]>(text.slice(skipped), {
    delimiter,
    newline: "\n",
    // The fast mode would split the whole text before the first row could be refused.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      for (let c = 0; c < cells.length; c++) cells[c] = tidyCell(cells[c] as string);
      if (!take({ line, cells }, offset, errors.length === 0)) parser.abort();
      offset = skipped + meta.cursor;
      for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    },
  });
  return { offset, line };
}

const isFilled = ({ cells }: Row) => cells.some((cell) => cell !== "");

function firstRows(text: string, delimiter: string, count: number, start?: Position): Row[] {
  const rows: Row[] = [];
  cut(text, delimiter, (row) => !isFilled(row) || rows.push(row) < count, start);
  return rows;
}

/** The first rows that are not empty. Whatever is wrong with them is let pass. */
export function splitFirst(source: string, separator: string, count: number): Row[] {
  const { text, delimiter } = delimited(source, separator);
  return firstRows(text, delimiter, count);
}

/** All the rows that are not empty. */
export function split(source: string, separator: string, transposed = false): Grid {
  // Papa Parse allows spaces after a closing quote only before a separator or a line break.
  const { text, delimiter } = delimited(source.endsWith(" ") ? `${source}\n` : source, separator);
  const offsets: number[] = [];
  const store = new RowStore((from, to) => {
    const start = { offset: offsets[from] as number, line: 1 };
    return firstRows(text.slice(0, offsets[to]), delimiter, to - from, start).map(({ cells }) => cells);
  });
  const check = (rows: number, cells: number) =>
    transposed ? checkSize(cells, rows, MOST_LINES) : checkSize(rows, cells, MOST_LINES);
  // A `sep=` line may name a character that numbers have too.
  const lastBreak = /[\de+-]/i.test(delimiter) ? -1 : text.lastIndexOf("\n");

  function addSimpleRows({ offset, line }: Position): Position {
    for (const code = delimiter.charCodeAt(0); offset <= lastBreak; line++) {
      const next = addSimpleRow(store, text, code, offset, line);
      if (next < 0) break;
      if (store.length > offsets.length) check(offsets.push(offset), 0);
      offset = next;
    }
    return { offset, line };
  }

  function addRows(start: Position, count: number): Position {
    const end = offsets.length + count;
    const take: Take = (row, offset, isSound) => {
      const { line, cells } = row;
      if (!isSound)
        throw new TableError("quote", `A quotation mark on line ${line} is not closed, or has text after it.`, {
          line,
        });
      check(isFilled(row) ? offsets.push(offset) : offsets.length, cells.length);
      if (offsets.length > store.length) store.add(row);
      return offsets.length < end;
    };
    return cut(text, delimiter, take, start);
  }

  // Papa Parse has twice as many rows each time, so that a file with few simple ones does not start it for each.
  let next = addSimpleRows({ offset: 0, line: 1 });
  for (let count = 1; next.offset < text.length; count *= 2) next = addSimpleRows(addRows(next, count));
  return new Grid(store);
}
