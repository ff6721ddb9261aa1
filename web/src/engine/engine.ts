import type { Dataset } from "../base/data/dataset.ts";
import type { Thumbnails } from "../base/data/view.ts";
import type { Failure } from "../base/failure.ts";
import { type Connection, connect, type Hosts, type Listener } from "./connection.ts";
import type { Request, ToClient } from "./messages.ts";

/** One lab's use of the engine. */
export interface Channel {
  /** Starts the server, unless it is running. A start that has failed can be tried again. */
  ready(): Promise<Thumbnails>;
  /** Replaces whatever this lab asked before. No request only stops that. `dataset` is what the page supplies for it. */
  request(request: Request | undefined, dataset?: Dataset): void;
  close(): void;
}

interface Receiver {
  receive(message: ToClient): void;
  /** The server has stopped and could not be started again, so no answer will come. */
  lost(): void;
}

interface Client extends Receiver {
  /** The latest request, until it is answered in full. */
  unanswered?: Request;
  dataset?: Dataset;
  /** The data set that the present server has. */
  supplied?: Dataset;
  restarts: number;
}

/** A worker that the browser ends sends no event, so silence must count as death. One that is working reports ten
 * times a second. In case the device is very slow, the wait doubles after each restart. */
const FIRST_TIMEOUT_SECONDS = 6;
const MOST_RESTARTS = 3;

/** The page's end of the line to the estimators. All its labs share one server, which ends with the last of them. */
export class Engine {
  readonly #clients = new Map<number, Client>();
  #opened = 0;
  #connecting?: Promise<Connection>;
  #connection?: Connection;
  #hadWorker = false;
  #watchdog?: ReturnType<typeof setInterval>;

  constructor(private readonly hosts: Hosts) {}

  /** Whether its server is in a worker. Unknown until that has started. */
  get hasWorker(): boolean | undefined {
    return this.#connection?.isWorker;
  }

  open(receiver: Receiver): Channel {
    const id = ++this.#opened;
    const client: Client = { ...receiver, restarts: 0 };
    this.#clients.set(id, client);
    return {
      ready: async () => (await this.#connect()).thumbnails,
      request: (request, dataset) => {
        Object.assign(client, { unanswered: request, dataset, restarts: 0 });
        if (this.#connection) this.#send(id, client);
        else if (request) this.#reconnect();
      },
      close: () => {
        this.#clients.delete(id);
        this.#connection?.post({ type: "close", client: id });
        if (this.#clients.size === 0) this.#disconnect();
      },
    };
  }

  get #waiting(): [number, Client][] {
    return [...this.#clients].filter(([, { unanswered }]) => unanswered);
  }

  #connect(): Promise<Connection> {
    if (this.#connecting) return this.#connecting;
    const listener: Listener = {
      receive: ({ client, ...message }) => this.#receive(client, message),
      died: () => this.#restart(),
    };
    // Work that has killed a worker must not move to the page's own thread.
    const connecting = connect(this.hosts, listener, !this.#hadWorker);
    this.#connecting = connecting;
    connecting.then(
      (connection) => {
        if (this.#connecting !== connecting) return connection.close();
        this.#connection = connection;
        this.#hadWorker ||= connection.isWorker;
        for (const [id, client] of this.#waiting) this.#send(id, client);
      },
      () => this.#connecting === connecting && this.#disconnect(),
    );
    return connecting;
  }

  #reconnect(): void {
    this.#connect().catch(() => {
      for (const [, client] of this.#waiting) {
        client.unanswered = undefined;
        client.lost();
      }
    });
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = this.#connecting = undefined;
    for (const client of this.#clients.values()) client.supplied = undefined;
    this.#resetWatchdog();
  }

  #send(id: number, client: Client): void {
    const { unanswered: request, dataset } = client;
    if (dataset && dataset !== client.supplied) this.#connection?.post({ type: "supply", client: id, dataset });
    client.supplied = dataset ?? client.supplied;
    this.#connection?.post({ type: "request", client: id, request });
    if (this.#watchdog === undefined) this.#resetWatchdog();
  }

  #receive(id: number, message: ToClient): void {
    const client = this.#clients.get(id);
    const isFinal = message.type === "reply" && !message.reply.pending;
    if (client && isFinal && message.reply.request.id === client.unanswered?.id) client.unanswered = undefined;
    this.#resetWatchdog();
    client?.receive(message);
  }

  /**
   * It runs for as long as a worker owes an answer, and starts afresh at each word from it. It counts ticks, not
   * time, so a spell in which the page itself was frozen or asleep counts as one second.
   */
  #resetWatchdog(): void {
    clearInterval(this.#watchdog);
    const restarts = this.#waiting.map(([, client]) => client.restarts);
    let secondsLeft = FIRST_TIMEOUT_SECONDS * 2 ** Math.max(...restarts);
    const tick = () => {
      if (this.#waiting.length === 0) this.#resetWatchdog();
      else if (--secondsLeft === 0) this.#restart();
    };
    this.#watchdog = this.#connection?.isWorker && restarts.length > 0 ? setInterval(tick, 1000) : undefined;
  }

  #restart(): void {
    this.#disconnect();
    for (const [, client] of this.#waiting) if (++client.restarts > MOST_RESTARTS) giveUp(client);
    this.#reconnect();
  }
}

function giveUp(client: Client): void {
  const failure: Failure = { code: "too-large", message: "The computation keeps stopping.", subject: "memory" };
  const request = client.unanswered;
  client.unanswered = undefined;
  if (request) client.receive({ type: "reply", reply: { request, failure, pending: false } });
}
