import { wasmBytes } from "#api/wasm-bytes.ts";
import type { Dataset } from "../base/data/dataset.ts";
import type { FromServer, Request, ToServer } from "./messages.ts";
import EngineWorker from "../app/worker.ts?worker";

interface Connection {
  post(message: ToServer): void;
  close(): void;
}

/** A worker that the browser ends sends no event, so silence must count as death. One slice of the largest work
 * can take seconds, so the wait doubles after each restart. */
const FIRST_PATIENCE_MS = 6000;
const MOST_RESTARTS = 3;

let sharedBytes: ReturnType<typeof wasmBytes> | undefined;

/** The page's end of the line to the estimators. It restarts a worker that dies, and does without one if it must. */
export class Engine {
  #connection?: Connection;
  #ready = false;
  #closed = false;
  #hasWorked = false;
  #latest?: { request?: Request; dataset?: Dataset };
  #sentDataset?: Dataset;
  #restarts = 0;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly onMessage: (message: FromServer) => void,
    private readonly onBroken: (error: unknown) => void,
  ) {
    this.#connect(() => this.#inWorker());
  }

  /** Replaces whatever was asked before. No request only stops that. `dataset` is what the page supplies for it. */
  request(request: Request | undefined, dataset?: Dataset): void {
    if (request !== this.#latest?.request) this.#restarts = 0;
    this.#latest = { request, dataset };
    if (!this.#ready) return;
    if (dataset && dataset !== this.#sentDataset) this.#connection?.post({ type: "supply", dataset });
    this.#sentDataset = dataset ?? this.#sentDataset;
    this.#connection?.post({ type: "request", request });
    if (!request || this.#watchdog === undefined) this.#expectWord(request !== undefined);
  }

  close(): void {
    this.#closed = true;
    this.#expectWord(false);
    this.#connection?.close();
  }

  async #connect(open: () => Connection | Promise<Connection>): Promise<void> {
    this.#connection?.close();
    this.#ready = false;
    this.#sentDataset = undefined;
    this.#expectWord(false);
    try {
      sharedBytes ??= wasmBytes();
      const wasm = await sharedBytes;
      this.#connection = await open();
      if (this.#closed) this.close();
      else this.#connection.post({ type: "start", wasm });
    } catch (error) {
      sharedBytes = undefined;
      this.onBroken(error);
    }
  }

  #receive(message: FromServer): void {
    const answered =
      message.type === "reply" && !message.reply.pending && message.reply.request.id === this.#latest?.request?.id;
    this.#expectWord(message.type !== "ready" && !answered && this.#latest?.request !== undefined);
    if (message.type === "ready") {
      this.#ready = true;
      if (this.#latest) this.request(this.#latest.request, this.#latest.dataset);
    }
    this.onMessage(message);
  }

  #expectWord(expected: boolean): void {
    clearTimeout(this.#watchdog);
    this.#watchdog =
      expected && this.#hasWorked
        ? setTimeout(() => this.#restart(), FIRST_PATIENCE_MS * 2 ** this.#restarts)
        : undefined;
  }

  #restart(): void {
    const request = this.#latest?.request;
    if (++this.#restarts > MOST_RESTARTS && request) {
      this.#latest = undefined;
      this.onMessage({
        type: "reply",
        reply: {
          request,
          pending: false,
          failure: { code: "too-large", message: "The computation keeps stopping.", subject: "memory" },
        },
      });
    }
    this.#connect(() => this.#inWorker());
  }

  #inWorker(): Connection | Promise<Connection> {
    let worker: Worker;
    try {
      worker = new EngineWorker();
    } catch {
      return this.#onMainThread();
    }
    worker.onmessage = ({ data }) => {
      this.#hasWorked = true;
      this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A host whose policy forbids workers says so only by this event.
      if (this.#hasWorked) this.#restart();
      else this.#connect(() => this.#onMainThread());
    };
    return { post: (message) => worker.postMessage(message), close: () => worker.terminate() };
  }

  async #onMainThread(): Promise<Connection> {
    const { startServer } = await import("./server.ts");
    const server = startServer((message) => this.#receive(message));
    return { post: (message) => void server.receive(message).catch(this.onBroken), close: server.stop };
  }
}
