import { InputError } from "../errors.ts";

export interface Column {
  name: string;
  /** All numbers or all strings; null where a cell is missing. */
  values: (number | null)[] | (string | null)[];
}

export interface Table {
  columns: Column[];
  /** For a workbook: the names of its sheets, and the one that was read. */
  sheets?: string[];
  sheet?: string;
}

export interface ReadOptions {
  /** A label of the Encoding Standard. A byte-order mark overrides it. */
  encoding?: string;
  /** Settles a file that can be read with either decimal mark. */
  decimal?: "." | ",";
  /** What to make of words in a column of numbers: missing cells, or a column of text. By default, an error. */
  strays?: "missing" | "text";
  sheet?: string;
}

/** A workbook has real numbers; in text everything is a string. */
export type Cell = string | number;

export interface Row {
  /** Counted from 1, as an editor or a spreadsheet does. */
  line: number;
  cells: Cell[];
}

export const MOST_ROWS = 1_000_000;
export const MOST_COLUMNS = 1000;
export const MOST_BYTES = 100 * 2 ** 20;

/** Room for a title and a header above the rows. */
export const MOST_LINES = MOST_ROWS + 100;

export type TableFault =
  | "empty"
  | "encoding"
  | "decimal"
  | "strays"
  | "quote"
  | "long-row"
  | "workbook"
  | "old-workbook"
  | "sheet"
  | "bytes"
  | "rows"
  | "columns"
  | "unpacked";

/** Where in a table the fault lies, so that a page can explain it in its own language. */
export interface Place {
  line?: number;
  column?: string;
  cell?: string;
  /** For a workbook: the sheet, and all that there are to choose from. */
  sheet?: string;
  sheets?: string[];
}

export class TableError extends InputError {
  constructor(
    readonly fault: TableFault,
    message: string,
    readonly place: Place = {},
  ) {
    super(["bytes", "rows", "columns", "unpacked"].includes(fault) ? "too-large" : "bad-table", message, fault);
  }
}

export function checkSize(rows: number, columns: number, mostRows = MOST_ROWS): void {
  if (rows > mostRows) throw new TableError("rows", "The table has more than 1,000,000 rows.");
  if (columns > MOST_COLUMNS) throw new TableError("columns", "The table has more than 1,000 columns.");
}
