import type { Thumbnails } from "../base/data/view.ts";
import { DownloadError, downloading } from "../base/loader.ts";
import type { FromServer, ToServer } from "./messages.ts";
import { moduleBytes } from "./module.ts";
import { outbox } from "./outbox.ts";
import type { Server } from "./server.ts";

/** The two places where a server can run. The app supplies them, with the lessons' computations in each. */
export interface Hosts {
  worker(): Worker;
  thisThread(post: (message: FromServer) => void): Promise<Server>;
}

export interface Listener {
  receive(message: Extract<FromServer, { client: number }>): void;
  died(): void;
}

/** A line to a server that has started. */
export interface Connection {
  isWorker: boolean;
  thumbnails: Thumbnails;
  post(message: ToServer): void;
  close(): void;
}

type Line = Pick<Connection, "post" | "close">;
type Open = (receive: (message: FromServer) => void, fail: (error: unknown) => void) => Promise<Line>;

async function start(open: Open, listener: Listener): Promise<Omit<Connection, "isWorker">> {
  let settle!: { resolve(thumbnails: Thumbnails): void; reject(error: unknown): void };
  const ready = new Promise<Thumbnails>((resolve, reject) => {
    settle = { resolve, reject };
  });
  let isReady = false;
  const receive = (message: FromServer) => {
    if (message.type === "broken") settle.reject(new Error(message.reason));
    else if (message.type === "ready") settle.resolve(message.thumbnails);
    else listener.receive(message);
  };
  // The server's code and the module download side by side.
  const opening = open(receive, (error) => (isReady ? listener.died() : settle.reject(error)));
  const send = async () => {
    const [line, wasm] = await Promise.all([opening, moduleBytes()]);
    line.post({ type: "start", wasm });
    return line;
  };
  try {
    const [line, thumbnails] = await Promise.all([send(), ready]);
    isReady = true;
    return { ...line, thumbnails };
  } catch (error) {
    opening.then(
      (line) => line.close(),
      () => {},
    );
    throw error;
  }
}

/** A host whose policy forbids workers looks just like a worker's file that did not arrive. */
class NoWorker extends DownloadError {
  constructor(cause: unknown) {
    super("estimators", cause);
  }
}

/** Starts a server in a worker or, if there can be none and `mayUseThisThread`, on this thread. */
export async function connect(hosts: Hosts, listener: Listener, mayUseThisThread: boolean): Promise<Connection> {
  const inWorker: Open = async (receive, fail) => {
    try {
      const worker = hosts.worker();
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new NoWorker(event.message));
      };
      return { post: outbox(worker, fail), close: () => worker.terminate() };
    } catch (error) {
      throw new NoWorker(error);
    }
  };
  const onThisThread: Open = async (receive, fail) => {
    const server = await downloading("estimators", hosts.thisThread(receive));
    return { post: (message) => void server.receive(message).catch(fail), close: server.stop };
  };
  try {
    return { ...(await start(inWorker, listener)), isWorker: true };
  } catch (error) {
    if (!(error instanceof NoWorker && mayUseThisThread)) throw error;
    return { ...(await start(onThisThread, listener)), isWorker: false };
  }
}
