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
