import { wasmBytes } from "#api/wasm-bytes.ts";
import type { FromServer, Request, ToServer } from "./messages.ts";
import EngineWorker from "./worker.ts?worker";

interface Connection {
  post(message: ToServer): void;
  close(): void;
}

let sharedBytes: ReturnType<typeof wasmBytes> | undefined;

/** The page's end of the line to the estimators. */
export class Engine {
  #connection?: Connection;
  #ready = false;
  #closed = false;
  #latest?: Request;

  constructor(
    private readonly onMessage: (message: FromServer) => void,
    private readonly onBroken: (error: unknown) => void,
  ) {
    this.#connect(() => this.#inWorker());
  }

  /** Replaces whatever was asked before. No request only stops that. */
  request(request: Request | undefined): void {
    this.#latest = request;
    if (this.#ready) this.#connection?.post({ type: "request", request });
  }

  close(): void {
    this.#closed = true;
    this.#connection?.close();
  }

  async #connect(open: () => Connection | Promise<Connection>): Promise<void> {
    this.#connection?.close();
    this.#ready = false;
    try {
      sharedBytes ??= wasmBytes();
      const wasm = await sharedBytes;
      this.#connection = await open();
      if (this.#closed) this.close();
      else this.#connection.post({ type: "start", wasm });
    } catch (error) {
      this.onBroken(error);
    }
  }

  #receive(message: FromServer): void {
    if (message.type === "ready") {
      this.#ready = true;
      if (this.#latest) this.request(this.#latest);
    }
    this.onMessage(message);
  }

  #inWorker(): Connection {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }) => this.#receive(data);
    // A host whose policy forbids workers says so only by this event.
    worker.onerror = () => this.#connect(() => this.#onMainThread());
    return { post: (message) => worker.postMessage(message), close: () => worker.terminate() };
  }

  async #onMainThread(): Promise<Connection> {
    const { startServer } = await import("./server.ts");
    const server = startServer((message) => this.#receive(message));
    return { post: (message) => void server.receive(message).catch(this.onBroken), close: server.stop };
  }
}
