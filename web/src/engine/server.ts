import { createLab } from "#api/lab.ts";
import { thumbnails } from "./thumbnails.ts";
import { Answerer } from "./answer.ts";
import type { FromServer, ToServer } from "./messages.ts";
import { Scheduler } from "./scheduler.ts";

/** The computing side of the page. It runs in a worker or, where there can be none, on the main thread. */
export function startServer(post: (message: FromServer) => void) {
  const scheduler = new Scheduler((fraction) => post({ type: "progress", fraction }));
  let answerer: Answerer;

  return {
    /** `start` comes first, and the rest only after `ready`. */
    async receive(message: ToServer): Promise<void> {
      if (message.type === "start") {
        // Starting again would not help, so this is no error of the worker's.
        const lab = await createLab(message.wasm).catch((error) => post({ type: "broken", reason: String(error) }));
        if (!lab) return;
        answerer = new Answerer(lab);
        post({ type: "ready", thumbnails: thumbnails(lab) });
        return;
      }
      if (message.type === "supply") {
        answerer.supplied = message.dataset;
        return;
      }
      const { request } = message;
      scheduler.submit(function* (shown, inDrag) {
        if (!request) return;
        yield* answerer.answer(
          request,
          (reply) => {
            post({ type: "reply", reply });
            shown();
          },
          inDrag,
        );
      });
    },
    stop: () => scheduler.stop(),
  };
}
