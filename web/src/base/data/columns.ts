import { type Rows, select } from "#api/points.ts";
import type { WrittenColumn } from "#api/tables/write.ts";
import type { Dataset } from "./dataset.ts";

export function columnsOf(rows: Rows, names: readonly string[]): WrittenColumn[] {
  return names.map((name, c) => ({ name, values: select(rows, undefined, [c]).values }));
}

export function tableOf({ names, points, classes = [], labels }: Dataset): WrittenColumn[] {
  return [...columnsOf(points, names), ...(labels ? [{ name: "class", values: labels, labels: classes }] : [])];
}
