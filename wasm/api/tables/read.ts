import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { flag, listOf, named, oneOf, parseOptions, refuseOption, whole } from "../options.ts";
import { isNumber } from "./cells.ts";
import { type Reading, toColumns } from "./columns.ts";
import { readDelimited } from "./delimited.ts";
import { settleHeader } from "./doubtful-header.ts";
import { binaryFile, isBinary, refuseOtherFormats, startsWith } from "./formats.ts";
import { type Cells, Grid } from "./grid.ts";
import { filled, locate, SAMPLE_ROWS, span } from "./layout.ts";
import { isSpaces } from "./split.ts";
import {
  checkSize,
  MOST_BYTES,
  MOST_LINES,
  type ReadOptions,
  type Row,
  SEPARATOR_NAMES,
  type Table,
  TableError,
} from "./table.ts";
import { readSheet } from "./workbook.ts";

export type Source = string | Uint8Array | ArrayBuffer;

const schema = named({
  encoding: v.optional(v.string("must be a name, such as windows-1251")),
  decimal: v.optional(oneOf([".", ","])),
  strays: v.optional(oneOf(["missing", "text", "drop"])),
  sheet: v.optional(v.string("must be a name")),
  header: v.optional(v.union([flag, whole], "must be true, false or the number of a line")),
  separator: v.optional(oneOf(SEPARATOR_NAMES)),
  total: v.optional(oneOf(["drop", "keep"])),
  skip: v.optional(listOf(whole)),
  transpose: v.optional(flag),
  comments: v.optional(flag),
});

export const checkedOptions = (given: unknown): ReadOptions => parseOptions(schema, given);

function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) refuseOption("encoding", `"${encoding}" is not known`);
    if (isBinary(bytes)) throw binaryFile();
    throw new TableError(
      "encoding",
      `The file is not ${encoding} text. Choose the encoding that it was saved in, such as windows-1251 or windows-1252.`,
    );
  }
}

async function cut(source: Source, options: ReadOptions): Promise<Cells> {
  const content = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (typeof content !== "string" && !ArrayBuffer.isView(content))
    throw new InputError("bad-table", "A table must be given as text or as bytes.");
  if (content.length > MOST_BYTES) throw new TableError("bytes", "The file is larger than 100 MB.");

  if (typeof content !== "string") {
    if (startsWith(content, 0xd0, 0xcf, 0x11, 0xe0))
      throw new TableError(
        "old-workbook",
        "The file is an old xls workbook, or has a password. Save it as xlsx or CSV.",
      );
    if (startsWith(content, 0x50, 0x4b, 3, 4)) return readSheet(content, options.sheet);
  }
  const text = typeof content === "string" ? content : decode(content, options.encoding);
  refuseOtherFormats(text);
  return readDelimited(text, options);
}

/** A title or a note has one cell, and is no column of the table. */
function transposed(all: readonly Row[]): Row[] {
  const rows = all.some((row) => filled(row) > 1) ? all.filter((row) => filled(row) > 1) : all;
  const count = rows.reduce((widest, row) => Math.max(widest, span(row)), 0);
  checkSize(count, rows.length, MOST_LINES);
  const swapped = Array.from({ length: count }, (_, c) => ({
    line: c + 1,
    cells: rows.map(({ cells }) => cells[c] ?? ""),
  }));
  return swapped.filter((row) => filled(row) > 0);
}

/** The first half of reading a table, which a preview can show even where the second half fails. */
export async function readCells(source: Source, options: ReadOptions): Promise<Cells> {
  const found = await cut(source, options);
  const { rows } = found;
  // One row of numbers is a sample with one feature.
  const isList = found.separator !== "list" && rows.length === 1 && rows.row(0).cells.filter(isNumber).length > 1;
  return isList || options.transpose
    ? { ...found, rows: isList && options.transpose ? rows : Grid.of(transposed(rows.rows())), separator: undefined }
    : found;
}

export function tabulate({ rows: all, separator }: Cells, options: ReadOptions): Reading {
  const skipped = new Set(options.skip);
  const rows = skipped.size > 0 ? all.filter((i) => !skipped.has(all.line(i))) : all;
  if (rows.length === 0) throw new TableError("empty", "The table is empty.");
  const marked = typeof options.header === "number" ? rows.findIndex((i) => rows.line(i) === options.header) : 0;
  const layout = locate(rows.rows(0, marked + SAMPLE_ROWS), isSpaces(separator), options.header);
  return toColumns(rows, options.header === undefined ? settleHeader(rows, layout) : layout, options, separator);
}

/** Null goes in last and only where it must, since an array that has held nothing but numbers keeps them unboxed. */
function listed(values: Float64Array): (number | null)[] {
  const list = new Array<number>(values.length);
  let isFull = true;
  for (let i = 0; i < values.length; i++) {
    list[i] = values[i] as number;
    if (Number.isNaN(values[i])) isFull = false;
  }
  return isFull ? list : list.map((value) => (Number.isNaN(value) ? null : value));
}

/** Reads CSV, TSV, text aligned with spaces, a list of numbers or of points, or an xlsx workbook. */
export async function readTable(source: Source, given?: ReadOptions): Promise<Table> {
  const options = checkedOptions(given);
  const cells = await readCells(source, options);
  const { sheets, sheet } = cells;
  const columns = tabulate(cells, options).columns.map(({ name, values }) => ({
    name,
    values: Array.isArray(values) ? values : listed(values),
  }));
  return { columns, ...(sheets && { sheets, sheet }) };
}
