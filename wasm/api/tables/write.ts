import Papa from "papaparse";
import { guard } from "./cells.ts";

export interface WrittenColumn {
  name: string;
  values: ArrayLike<number | string | null>;
}

/** Rows to a call, so that a million rows are never all in memory as arrays. */
const BATCH = 10_000;

function written(value: number | string | null | undefined): number | string {
  if (typeof value === "string") return guard(value);
  return typeof value === "number" && Number.isFinite(value) ? value : "NA";
}

/** CSV that readTable reads back the same, and in which a spreadsheet finds no formula. */
export function writeCsv(columns: readonly WrittenColumn[]): string {
  // All text is quoted, so that no semicolon, tab or space in it can be taken for the separator.
  const lines = (rows: (number | string)[][]) =>
    `${Papa.unparse(rows, { newline: "\n", quotes: (value) => typeof value === "string" && value !== "NA" })}\n`;
  const parts = [lines([columns.map(({ name }) => guard(name))])];
  const count = columns[0]?.values.length ?? 0;
  for (let first = 0; first < count; first += BATCH)
    parts.push(
      lines(
        Array.from({ length: Math.min(BATCH, count - first) }, (_, n) =>
          columns.map(({ values }) => written(values[first + n])),
        ),
      ),
    );
  return parts.join("");
}
