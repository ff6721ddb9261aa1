import Papa from "papaparse";
import { guard } from "./cells.ts";
import type { Decimal } from "./plain.ts";

export interface WrittenColumn {
  name: string;
  values: ArrayLike<number | string | null>;
  /** With these, each value is the index of one. A million strings would be slow to pass between threads. */
  labels?: readonly (number | string)[];
}

export const cellOf = ({ values, labels }: WrittenColumn, i: number) =>
  (labels ? labels[values[i] as number] : values[i]) ?? null;

export interface WriteOptions {
  /** With a decimal comma, semicolons separate the cells, as Excel expects in Russian and in much of Europe. */
  decimal?: Decimal;
  /** What stands for a missing cell, in place of NA. */
  missing?: string;
}

/** Rows to a call, so that a million rows are never all in memory as arrays. */
const BATCH = 10_000;

/** With a decimal comma. Text that looks like this has been guarded. */
const WRITTEN_NUMBER = /^-?\d+(,\d+)?(e[+-]\d+)?$/;

function written(value: number | string | null, decimal: Decimal, missing: string): number | string {
  if (typeof value === "string") return guard(value);
  if (typeof value !== "number" || !Number.isFinite(value)) return missing;
  return decimal === "." ? value : String(value).replace(".", decimal);
}

/** CSV that readTable reads back the same, and in which a spreadsheet finds no formula. */
export function writeCsv(
  columns: readonly WrittenColumn[],
  { decimal = ".", missing = "NA" }: WriteOptions = {},
): string {
  // All text is quoted, so that no semicolon, tab or space in it can be taken for the separator.
  const quotes = (value: unknown) => typeof value === "string" && value !== missing && !WRITTEN_NUMBER.test(value);
  const lines = (rows: (number | string)[][]) =>
    `${Papa.unparse(rows, { newline: "\n", delimiter: decimal === "," ? ";" : ",", quotes })}\n`;
  const parts = [lines([columns.map(({ name }) => guard(name))])];
  const count = columns[0]?.values.length ?? 0;
  for (let first = 0; first < count; first += BATCH)
    parts.push(
      lines(
        Array.from({ length: Math.min(BATCH, count - first) }, (_, n) =>
          columns.map((column) => written(cellOf(column, first + n), decimal, missing)),
        ),
      ),
    );
  return parts.join("");
}
