import type { WrittenColumn } from "#api/tables/write.ts";
import { tableOf } from "../../base/data/columns.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { downloadCsv } from "../../ui/download.ts";
import { runJob } from "./run-job.ts";

/** Downloads a table as a file that can be opened here again. */
export async function saveCopy(name: string, columns: WrittenColumn[], signal: AbortSignal): Promise<void> {
  const csv = await runJob(signal, "write", "csv", columns);
  downloadCsv(`${name.replace(/\.(csv|tsv|txt|xlsx)$/i, "")}.csv`, csv);
}

export const saveDataset = (dataset: Dataset, signal: AbortSignal) =>
  saveCopy(dataset.title ?? "points", tableOf(dataset), signal);
