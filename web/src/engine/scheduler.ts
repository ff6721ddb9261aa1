import type { Work } from "#api/work.ts";

/** How long to work before looking for a newer request. */
const TURN_MS = 8;

/** A job may run this long for its first result even if a newer one waits; else a fast drag would show nothing. */
const GRACE_MS = 40;

/** In a drag, each job that had no result in time doubles the grace of the next, up to this. */
const MOST_GRACE_MS = 320;

/** Jobs this close together come from a drag. */
const DRAG_GAP_MS = 120;

/** In a drag, a job rests after its first result: the rest of its work would most likely be thrown away. */
const REST_MS = 60;

const PROGRESS_EVERY_MS = 100;

/** Calls `shown` whenever it has put a result on screen. */
export type Job = (shown: () => void, inDrag: boolean) => Work<void>;

/** One lab's jobs. The latest wins. */
class Lane {
  #current?: { work: Work<void>; safeUntil: number; restUntil: number };
  #waiting?: Job;
  #lastSubmitted = -Infinity;
  #inDrag = false;
  #grace = GRACE_MS;
  #nextProgress = 0;

  constructor(private readonly onProgress: (fraction: number) => void) {}

  get isBusy(): boolean {
    return Boolean(this.#current ?? this.#waiting);
  }

  /** Whether its lab still waits for a first result. */
  get isUrgent(): boolean {
    return Boolean(this.#waiting ?? this.#current?.safeUntil);
  }

  get isResting(): boolean {
    return !this.#waiting && performance.now() < (this.#current?.restUntil ?? 0);
  }

  submit(job: Job): void {
    const now = performance.now();
    this.#inDrag = now - this.#lastSubmitted < DRAG_GAP_MS;
    this.#lastSubmitted = now;
    this.#waiting = job;
  }

  cancel(): void {
    this.#current?.work.return();
  }

  turn(): void {
    const deadline = performance.now() + TURN_MS;
    do {
      if (this.#waiting && performance.now() >= (this.#current?.safeUntil ?? 0)) this.#begin(this.#waiting);
      const slice = this.#current?.work.next();
      if (!slice || slice.done) this.#current = undefined;
      else this.#report(slice.value);
    } while (this.#current && !this.isResting && performance.now() < deadline);
  }

  #begin(job: Job): void {
    this.cancel();
    this.#waiting = undefined;
    const inDrag = this.#inDrag;
    if (!inDrag) this.#grace = GRACE_MS;
    else if (this.#current?.safeUntil) this.#grace = Math.min(2 * this.#grace, MOST_GRACE_MS);
    const shown = () => {
      if (inDrag && current.safeUntil > 0) current.restUntil = performance.now() + REST_MS;
      current.safeUntil = 0;
    };
    const current = { safeUntil: performance.now() + this.#grace, restUntil: 0, work: job(shown, inDrag) };
    this.#current = current;
  }

  #report(fraction: number): void {
    if (performance.now() < this.#nextProgress) return;
    this.#nextProgress = performance.now() + PROGRESS_EVERY_MS;
    this.onProgress(fraction);
  }
}

/** Runs the jobs of many labs in short turns. Labs that have nothing to show yet go first. */
export class Scheduler {
  /** In the order of their last turns. */
  readonly #lanes = new Map<number, Lane>();
  #alarm?: ReturnType<typeof setTimeout>;
  #turnBooked = false;
  // A message is the one way to give up the thread without a timer's minimum delay.
  readonly #channel = new MessageChannel();

  constructor(private readonly onProgress: (fraction: number, client: number) => void) {
    this.#channel.port1.onmessage = () => this.#turn();
  }

  submit(job: Job, client = 0): void {
    const lane = this.#lanes.get(client) ?? new Lane((fraction) => this.onProgress(fraction, client));
    this.#lanes.set(client, lane);
    lane.submit(job);
    this.#bookTurn();
  }

  cancel(client: number): void {
    this.#lanes.get(client)?.cancel();
    this.#lanes.delete(client);
  }

  stop(): void {
    this.#channel.port1.close();
    clearTimeout(this.#alarm);
    for (const client of this.#lanes.keys()) this.cancel(client);
  }

  #bookTurn(): void {
    if (!this.#turnBooked) this.#channel.port2.postMessage(0);
    this.#turnBooked = true;
  }

  #turn(): void {
    this.#turnBooked = false;
    clearTimeout(this.#alarm);
    const busy = [...this.#lanes].filter(([, lane]) => lane.isBusy);
    const awake = busy.filter(([, lane]) => !lane.isResting);
    const [client, lane] = awake.find(([, { isUrgent }]) => isUrgent) ?? awake[0] ?? [];
    if (client !== undefined && lane) {
      this.#lanes.delete(client);
      this.#lanes.set(client, lane);
      lane.turn();
      this.#bookTurn();
    } else if (busy.length > 0) {
      this.#alarm = setTimeout(() => this.#bookTurn(), REST_MS);
    }
  }
}
