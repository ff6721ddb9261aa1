import { Engine } from "../engine/engine.ts";
import EngineWorker from "./worker.ts?worker";

/** The one engine of the page, however many labs are on it. */
export const engine = new Engine({
  worker: () => new EngineWorker(),
  thisThread: async (post) => (await import("./server.ts")).startServer(post),
});
