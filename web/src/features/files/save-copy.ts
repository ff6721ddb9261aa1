import type { WrittenColumn } from "#api/tables/write.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { downloadCsv } from "../../ui/download.ts";
import { runJob } from "./run-job.ts";
import { columnsOf } from "../../lesson/compute/outputs.ts";

export function tableOf({ names, points, classes = [], labels }: Dataset): WrittenColumn[] {
  return [
    ...columnsOf(points, names),
    ...(labels ? [{ name: "class", values: Array.from(labels, (y) => classes[y] as string) }] : []),
  ];
}

/** Downloads a table as a file that can be opened here again. */
export async function saveCopy(name: string, columns: WrittenColumn[]): Promise<void> {
  const csv = await runJob(new AbortController().signal, "write", "csv", columns);
  downloadCsv(`${name.replace(/\.(csv|tsv|txt|xlsx)$/i, "")}.csv`, csv);
}

export const saveDataset = (dataset: Dataset) => saveCopy(dataset.title ?? "points", tableOf(dataset));
