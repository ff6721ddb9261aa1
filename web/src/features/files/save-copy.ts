import type { WrittenColumn } from "#api/tables/write.ts";
import { tableOf } from "../../base/data/columns.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { toPixels } from "../../base/data/image.ts";
import { canvasOf } from "../../base/picture.ts";
import { download } from "../../ui/download.ts";
import { runJob } from "./run-job.ts";

/** Downloads a table as a file that can be opened here again. */
export async function saveCopy(name: string, columns: WrittenColumn[], signal: AbortSignal): Promise<void> {
  const { file } = await runJob(signal, "write", "csv", columns);
  download(`${name.replace(/\.(csv|tsv|txt|xlsx)$/i, "")}.csv`, file);
}

/** A photograph is saved as a PNG, which keeps every pixel, and other data as a table. */
export async function saveDataset(dataset: Dataset, signal: AbortSignal): Promise<void> {
  const { title = "points", image } = dataset;
  if (!image) return saveCopy(title, tableOf(dataset), signal);
  download(
    `${title.replace(/\.[a-z]{3,4}$/i, "")}.png`,
    await canvasOf(toPixels(dataset, image)).convertToBlob(),
    "image/png",
  );
}
