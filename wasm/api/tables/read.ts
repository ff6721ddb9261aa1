import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { named, oneOf, parseOptions, refuseOption } from "../options.ts";
import { type Reading, toColumns } from "./columns.ts";
import { isSpaces, readDelimited } from "./delimited.ts";
import { locate } from "./layout.ts";
import { MOST_BYTES, type ReadOptions, type Row, type Table, TableError } from "./table.ts";
import { readSheet } from "./workbook.ts";

export type Source = string | Uint8Array | ArrayBuffer;

const schema = named({
  encoding: v.optional(v.string("must be a name, such as windows-1251"), "utf-8"),
  decimal: v.optional(oneOf([".", ","])),
  strays: v.optional(oneOf(["missing", "text"])),
  sheet: v.optional(v.string("must be a name")),
});

const notText = (encoding: string) =>
  new TableError(
    "encoding",
    `The file is not ${encoding} text. Choose the encoding that it was saved in, such as windows-1251 or windows-1252.`,
  );

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof RangeError ? refuseOption("encoding", `"${encoding}" is not known`) : notText(encoding);
  }
}

const startsWith = (bytes: Uint8Array, ...magic: number[]) => magic.every((byte, n) => bytes[n] === byte);

function tabulate(rows: Row[], options: ReadOptions, separator?: string): Reading {
  if (rows.length === 0) throw new TableError("empty", "The table is empty.");
  return toColumns(rows, locate(rows, isSpaces(separator)), options, separator);
}

/** As readTable, and also which line each row is on and which lines were passed over. */
export async function readInDetail(source: Source, given?: ReadOptions): Promise<Reading & Table> {
  const options = parseOptions(schema, given);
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
    if (startsWith(content, 0x50, 0x4b, 3, 4)) {
      const { rows, ...names } = await readSheet(content, options.sheet);
      try {
        return { ...tabulate(rows, options), ...names };
      } catch (error) {
        throw error instanceof TableError
          ? new TableError(error.fault, error.message, { ...error.place, ...names })
          : error;
      }
    }
  }
  const text = typeof content === "string" ? content : decode(content, options.encoding);
  if (text.includes("\0")) throw notText(options.encoding);
  const { rows, separator } = readDelimited(text, options.decimal);
  return tabulate(rows, options, separator);
}

/** Reads CSV, TSV, text aligned with spaces, or an xlsx workbook. */
export async function readTable(source: Source, options?: ReadOptions): Promise<Table> {
  const { lines, skipped, ...table } = await readInDetail(source, options);
  return table;
}
