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
  /** What to make of words in a column of numbers: missing cells, text, or rows to drop. By default, an error. */
  strays?: "missing" | "text" | "drop";
  sheet?: string;
  /** Whether the table's first row holds names, or else the line that does. By default it is worked out. */
  header?: boolean | number;
  /** Settles what stands between cells. With `none`, each line is one cell. */
  separator?: (typeof SEPARATOR_NAMES)[number];
  /** What to do with a last row that is plainly the total or the mean of the others. By default, an error. */
  total?: "drop" | "keep";
  /** Lines to leave out. */
  skip?: number[];
  /** Swaps rows with columns. The lines that `header`, `skip` and errors name are then the file's columns. */
  transpose?: boolean;
  /** Whether a line of text that begins with # is a comment, as it is by default. */
  comments?: boolean;
}

export const SEPARATOR_NAMES = ["tab", ";", ",", "|", "spaces", "none"] as const;

/** A workbook has real numbers; in text everything is a string. */
export type Cell = string | number;

export interface Row {
  /** Counted from 1, as an editor or a spreadsheet does. */
  line: number;
  cells: Cell[];
}

/** The beginning of a row, for a message. */
export const quoted = ({ cells }: Row) => cells.join(" ").trim().slice(0, 60);

export const MOST_ROWS = 1_000_000;
export const MOST_COLUMNS = 1000;
export const MOST_BYTES = 100 * 2 ** 20;

/** Room for a title and a header above the rows. */
export const MOST_LINES = MOST_ROWS + 100;

export type TableFault =
  | "empty"
  | "encoding"
  | "binary"
  | "format"
  | "decimal"
  | "separator"
  | "header"
  | "total"
  | "thousands"
  | "strays"
  | "quote"
  | "long-row"
  | "ragged"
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
  /** All the lines of a total. */
  lines?: number[];
  /** The line that is the header if this one is not. */
  rival?: number;
  /** The name of a format that is not read. */
  format?: string;
  /** For a workbook: the sheets that there are to choose from. */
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
