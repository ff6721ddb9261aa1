import type { Dataset } from "../base/data/dataset.ts";
import type { Thumbnail } from "../base/data/view.ts";
import { Engine } from "../engine/engine.ts";
import type { FromServer, Reply, Request } from "../engine/messages.ts";
import { Throttled } from "../base/throttled.ts";

const STEADY_MS = 220;

/** What the estimators have said so far, and whether that answers the latest request. */
export class Answers {
  /** The latest reply for the lesson that was last asked about. It may be for slightly older settings. */
  latest?: Reply;
  /** The same, but in a drag it changes only a few times a second. Formulas and tables are slow to set, and follow this. */
  readonly steady = new Throttled<Reply>(STEADY_MS, () => this.listener.changed());
  thumbnails: Record<string, Thumbnail> = {};
  progress = 0;
  #engine?: Engine;
  #requests = 0;
  #lesson?: string;

  constructor(private readonly listener: { changed(): void; broke(error: unknown): void; isPlaying(): boolean }) {}

  get started(): boolean {
    return this.#engine !== undefined;
  }

  get current(): boolean {
    return this.latest?.request.id === this.#requests;
  }

  get complete(): boolean {
    return this.current && !this.latest?.pending && this.steady.value === this.latest;
  }

  start(): void {
    this.#engine ??= new Engine((message) => this.#receive(message), this.listener.broke);
  }

  stop(): void {
    this.#engine?.close();
    this.#engine = undefined;
  }

  /** Marks the replies so far as out of date. Returns a test of whether anything has done so again since. */
  outdate(): () => boolean {
    const id = ++this.#requests;
    this.progress = 0;
    return () => id !== this.#requests;
  }

  ask(request: Omit<Request, "id">, dataset?: Dataset): void {
    this.outdate();
    this.#lesson = request.lesson;
    this.#engine?.request({ id: this.#requests, ...request }, dataset);
  }

  /** Stops the work and shows nothing. */
  clear(): void {
    this.outdate();
    this.#lesson = undefined;
    this.#show(undefined);
    this.#engine?.request(undefined);
  }

  #receive(message: FromServer): void {
    if (message.type === "ready") this.thumbnails = message.thumbnails;
    else if (message.type === "progress") this.progress = message.fraction;
    else if (message.type === "broken") this.listener.broke(message.reason);
    else if (message.reply.request.lesson === this.#lesson) this.#show(message.reply);
    this.listener.changed();
  }

  #show(reply: Reply | undefined): void {
    const sameStep = reply?.facts && reply.request.settings.step === this.latest?.request.settings.step;
    this.latest = reply;
    this.steady.set(reply, !sameStep && !this.listener.isPlaying());
  }
}
