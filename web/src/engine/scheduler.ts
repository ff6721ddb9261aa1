import type { Work } from "#api/work.ts";

/** How long to work before looking for a newer request. */
const TURN_MS = 8;

/** A job may run this long for its first result even if a newer one waits; else a fast drag would show nothing. */
const GRACE_MS = 40;

const PROGRESS_EVERY_MS = 100;

/** Calls `shown` whenever it has put a result on screen. */
export type Job = (shown: () => void) => Work<void>;

/** Runs one job at a time, in short turns. The latest wins. */
export class Scheduler {
  #current?: { work: Work<void>; safeUntil: number };
  #waiting?: Job;
  #turnBooked = false;
  #nextProgress = 0;
  // A message is the one way to give up the thread without a timer's minimum delay.
  readonly #channel = new MessageChannel();

  constructor(private readonly onProgress: (fraction: number) => void) {
    this.#channel.port1.onmessage = () => this.#turn();
  }

  submit(job: Job): void {
    this.#waiting = job;
    this.#bookTurn();
  }

  stop(): void {
    this.#channel.port1.close();
    this.#current?.work.return();
  }

  #bookTurn(): void {
    if (!this.#turnBooked) this.#channel.port2.postMessage(0);
    this.#turnBooked = true;
  }

  #turn(): void {
    this.#turnBooked = false;
    const deadline = performance.now() + TURN_MS;
    do {
      if (this.#waiting && performance.now() >= (this.#current?.safeUntil ?? 0)) this.#begin(this.#waiting);
      const slice = this.#current?.work.next();
      if (!slice || slice.done) this.#current = undefined;
      else this.#report(slice.value);
    } while (this.#current && performance.now() < deadline);
    if (this.#current || this.#waiting) this.#bookTurn();
  }

  #begin(job: Job): void {
    this.#current?.work.return();
    this.#waiting = undefined;
    const current = {
      safeUntil: performance.now() + GRACE_MS,
      work: job(() => {
        current.safeUntil = 0;
      }),
    };
    this.#current = current;
  }

  #report(fraction: number): void {
    if (performance.now() < this.#nextProgress) return;
    this.#nextProgress = performance.now() + PROGRESS_EVERY_MS;
    this.onProgress(fraction);
  }
}
