import { toRows } from "#api/points.ts";
import { type Dataset, numberLabels } from "./dataset.ts";

/** Reads one of our own clean files: a header, `features` columns of numbers, and perhaps a label. */
export function readClean(csv: string, features: number): Dataset {
  const [header = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return {
    names: header.slice(0, features),
    points: toRows(rows.map((row) => row.slice(0, features).map(Number))),
    ...(header.length > features && numberLabels(rows.map((row) => row[features] as string))),
  };
}

/** A table as the build packs it: its header, and then a line for each column, with a digit of base 36 for each cell. */
export function unpacked(packed: string): string {
  const [header, ...columns] = packed.split("\n");
  const rows = Array.from(columns[0] ?? "", (_, i) => columns.map((column) => Number.parseInt(column.charAt(i), 36)));
  return [header, ...rows].join("\n");
}
