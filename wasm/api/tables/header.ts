import { isMissing, isNumber, isWord } from "./cells.ts";
import type { Cell, Row } from "./table.ts";

// Telling a header from what only looks like one: a title, a row of units, or data with a stray word.

const UNITS =
  "[kcmµμn]?m|[km]?g|[mµμn]?s|sec|min|h|hr|years?|m?l|[mk]?[VAW]|k?(?:Hz|Pa|N|J)|K|°[CF]?|%|" +
  "[ксм]?м|[км]?г|м?с|сек|мин|ч|лет|м?л|[мк]?(?:В|А|Вт)|к?(?:Гц|Па|Н|Дж)|руб\\.?";
const UNIT = new RegExp(String.raw`^(?![\d.,()[\]]+$)(?:\(.+\)|\[.+\]|(?:${UNITS})(?:[/·](?:${UNITS}))?[²³]?)$`);

export const isUnit = (cell: Cell) => UNIT.test(String(cell));

/** The first rows of a file, and which of its columns are numbers. */
export class FirstRows {
  constructor(
    readonly rows: readonly Row[],
    readonly numeric: readonly number[],
  ) {}

  /** Whether a column of numbers has this kind of cell in this row. */
  has(row: Row, kind: (cell: Cell) => boolean): boolean {
    return this.numeric.some((c) => kind(row.cells[c] ?? ""));
  }

  isNames(row: Row): boolean {
    return this.has(row, isWord) && !this.has(row, isNumber);
  }

  /** Units, or the dashes that stand for none or underline the header. */
  isUnits(row: Row): boolean {
    if (row.cells.join("").length > 1 && row.cells.every((cell) => /^[-=]*$/.test(String(cell)))) return true;
    // Single letters that all differ, such as m and h, are as likely to be names.
    const cells = row.cells.filter((cell) => !isMissing(cell));
    const likeNames = cells.every((cell) => /^\p{L}$/u.test(String(cell))) && new Set(cells).size === cells.length;
    return this.isNames(row) && cells.every(isUnit) && !likeNames;
  }

  /** A header has no cell such as NA, and no label that the rows below it have too. */
  hasSignsOfData(row: Row): boolean {
    const isLabel = (cell: Cell, c: number) => !this.numeric.includes(c) && isWord(cell) && this.#recurs(row, c);
    return row.cells.some((cell, c) => (cell !== "" && isMissing(cell) && !isWord(cell)) || isLabel(cell, c));
  }

  /** A title such as "Table 1" can put its number in a column of numbers, if the first column is of labels. */
  isTitle(row: Row, isShort: boolean): boolean {
    const at = this.rows.indexOf(row);
    const isNew = (other: Row) => isWord(other.cells[0]) && !this.#recurs(other, 0);
    if (this.numeric.includes(0) || !isNew(row) || this.rows.slice(0, at).some((above) => this.isNames(above)))
      return false;
    const [next, ...body] = this.rows.slice(at + 1);
    const headed = next && this.isNames(next) && isNew(next) && body.some((other) => !isNew(other));
    return isShort || Boolean(headed);
  }

  #recurs(row: Row, c: number): boolean {
    return this.rows.some((other) => other.line > row.line && other.cells[c] === row.cells[c]);
  }
}
