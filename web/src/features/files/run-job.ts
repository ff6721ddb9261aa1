import { downloading } from "../../base/loader.ts";
import { parcel } from "../../base/parcel.ts";
import { inTasks } from "../../base/tasks.ts";
import type { Jobs } from "./jobs.ts";
import FileWorker from "./worker.ts?worker";

/** Does a job in a worker of its own, or on this thread where the host allows none. Once aborted, it never settles. */
export function runJob<Name extends keyof Jobs>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): ReturnType<Jobs[Name]> {
  const here = async () =>
    ((await downloading("files", import("./jobs.ts"))).jobs[name] as (...args: unknown[]) => unknown)(...args);
  return new Promise<unknown>((resolve, reject) => {
    const fallBack = () => here().then((result) => signal.aborted || resolve(result), reject);
    try {
      const worker = new FileWorker();
      signal.addEventListener("abort", () => worker.terminate());
      worker.onerror = fallBack;
      worker.onmessage = ({ data }) => {
        worker.terminate();
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      const transfer: ArrayBuffer[] = [];
      inTasks(parcel({ name, args }, transfer))
        .then((message) => worker.postMessage(message, transfer))
        .catch(fallBack);
    } catch {
      fallBack();
    }
  }) as ReturnType<Jobs[Name]>;
}
