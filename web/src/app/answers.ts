import type { Dataset } from "../base/data/dataset.ts";
import { Throttled } from "../base/throttled.ts";
import type { Channel } from "../engine/engine.ts";
import type { Reply, Request, ToClient } from "../engine/messages.ts";
import type { Output, Outputs } from "../lesson/compute.ts";
import { engine } from "./engine.ts";

const STEADY_MS = 220;

export interface Question {
  request: Omit<Request, "id" | "wanted">;
  /** What the page supplies for it. */
  dataset?: Dataset;
}

/** The first reply that is enough, or nothing if the engine is lost. It has a channel of its own, so nothing overtakes it. */
export function askOnce(
  { request, dataset }: Question,
  isEnough: (reply: Reply) => boolean,
): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const settle = (reply?: Reply) => {
      channel.close();
      resolve(reply);
    };
    const channel = engine.open({
      receive: (message) => message.type === "reply" && isEnough(message.reply) && settle(message.reply),
      lost: settle,
    });
    channel.request({ ...request, id: 1 }, dataset);
  });
}

/** Whether the estimators would take the settings of a question. */
export async function tryOut(question: Question): Promise<boolean> {
  const reply = await askOnce(question, () => true);
  return reply !== undefined && reply.failure?.code !== "bad-option";
}

/** What the estimators have said to one lab so far, and whether that answers its latest question. */
export class Answers {
  /** The latest reply for the lesson that was last asked about. It may be for slightly older settings. */
  latest?: Reply;
  /** The same, but in a drag it changes only a few times a second. Formulas and tables are slow to set, and follow this. */
  readonly steady = new Throttled<Reply>(STEADY_MS, () => this.listener.changed());
  /** Of the present stage of the work. Some stages cannot tell. */
  progress = 0;
  /** How long the worker has been at the latest question, as of its last word. */
  seconds = 0;
  channel?: Channel;
  #requests = 0;
  #askedAt = 0;
  #question?: Question;
  #output?: { wanted: keyof Outputs; resolve(output: Output): void; reject(error: Error): void };

  constructor(private readonly listener: { changed(): void; isPlaying(): boolean; lost(): void }) {}

  get current(): boolean {
    return this.latest?.request.id === this.#requests;
  }

  get complete(): boolean {
    return this.current && !this.latest?.pending && this.steady.value === this.latest;
  }

  start(): void {
    this.channel ??= engine.open({ receive: (message) => this.#receive(message), lost: this.listener.lost });
  }

  stop(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  /** With no question, it stops the work and shows nothing. */
  ask(question: Question | undefined): void {
    this.#question = question;
    this.#send(question);
    if (!question) this.#show(undefined);
  }

  /** Works out something to take away. Aborting it ends the work. */
  output(wanted: keyof Outputs, signal: AbortSignal): Promise<Output> {
    return new Promise((resolve, reject) => {
      const output = { wanted, resolve, reject };
      this.#output = output;
      this.#send(this.#question);
      signal.addEventListener("abort", () => {
        if (this.#output !== output) return;
        this.#output = undefined;
        this.#send(this.#question);
      });
    });
  }

  #send(question: Question | undefined): void {
    this.progress = this.seconds = 0;
    this.#askedAt = performance.now();
    const id = ++this.#requests;
    const request = question && { ...question.request, id, wanted: this.#output?.wanted };
    this.channel?.request(request, question?.dataset);
  }

  #receive(message: ToClient): void {
    if (message.type === "progress") this.progress = message.fraction;
    else this.#take(message.reply);
    this.seconds = Math.floor((performance.now() - this.#askedAt) / 1000);
    if (this.current && !this.latest?.pending) this.progress = this.seconds = 0;
    this.listener.changed();
  }

  #take(reply: Reply): void {
    const { request, failure, output } = reply;
    if (request.lesson !== this.#question?.request.lesson) return;
    this.#show(reply);
    if (!this.current) return;
    if (output) this.#output?.resolve(output);
    else if (failure) this.#output?.reject(new Error(failure.message));
    if (output || failure) this.#output = undefined;
  }

  #show(reply: Reply | undefined): void {
    const sameStep = reply?.facts && reply.request.settings.step === this.latest?.request.settings.step;
    this.latest = reply;
    this.steady.set(reply, !sameStep && !this.listener.isPlaying());
  }
}
