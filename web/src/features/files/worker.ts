import { type Jobs, jobs, type ReadResult } from "./jobs.ts";

/** A table is handed over and not copied, since it may be hundreds of megabytes. */
function buffersOf(result: ReadResult): ArrayBufferLike[] {
  return "table" in result ? result.table.columns.map(({ values }) => values.buffer) : [];
}

addEventListener("message", ({ data: { name, args } }) => {
  const job = jobs[name as keyof Jobs] as (...args: unknown[]) => Promise<unknown>;
  job(...args).then(
    (result) => postMessage({ result }, { transfer: name === "read" ? buffersOf(result as ReadResult) : [] }),
    (error) => postMessage({ error: String(error) }),
  );
});
