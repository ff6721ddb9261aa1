import { parcel } from "../base/parcel.ts";
import { inTasks, STRETCH } from "../base/tasks.ts";
import type { ToServer } from "./messages.ts";

const isLarge = (message: ToServer) => message.type === "supply" && message.dataset.points.values.length > STRETCH;

/** Posts to a worker in order. A large data set takes several tasks, and what follows it waits. */
export function outbox(worker: Worker, fail: (error: unknown) => void): (message: ToServer) => void {
  const waiting: ToServer[] = [];
  async function send(): Promise<void> {
    for (let [message] = waiting; message; waiting.shift(), [message] = waiting) {
      const transfer: ArrayBuffer[] = [];
      worker.postMessage(isLarge(message) ? await inTasks(parcel(message, transfer)) : message, transfer);
    }
  }
  return (message) => {
    if (waiting.push(message) === 1) send().catch(fail);
  };
}
