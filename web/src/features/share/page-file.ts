import type { Dataset } from "../../base/data/dataset.ts";
import { jsonInPage } from "../../base/data/saved.ts";
import { runJob } from "../files/run-job.ts";
import { program } from "./program.ts";
import { pageAround, type SavedLesson } from "./saved-page.ts";

/** A saved page. Its data may be millions of numbers, which a worker writes out. */
export async function pageFile(signal: AbortSignal, lesson: SavedLesson, dataset?: Dataset): Promise<Blob> {
  const [before, after] = pageAround(await program());
  return new Blob([before, dataset ? await runJob(signal, "writeLesson", lesson, dataset) : jsonInPage(lesson), after]);
}
