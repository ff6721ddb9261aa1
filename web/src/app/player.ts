import type { Timeline } from "../lesson/lesson.ts";

/** A long run plays faster, and in the end skips steps, so that it takes about this long. */
const WHOLE_RUN_MS = 14_000;
const SLOWEST_MS = 750;
const FASTEST_MS = 50;

export interface Stage {
  /** The timeline, with the cursor where it was last sent, even if that step is not yet on screen. */
  timeline(): Timeline | undefined;
  /** Whether the step last asked for is on screen. */
  caughtUp(): boolean;
  show(step: number | "last"): void;
  changed(): void;
}

/** Moves the cursor along a run, by hand or by the clock. */
export class Player {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly stage: Stage) {}

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  go(step: number | "last"): void {
    this.pause();
    this.stage.show(step);
  }

  move(steps: number): void {
    const timeline = this.stage.timeline();
    if (timeline)
      this.go(Math.max(0, Math.min(timeline.step + steps, timeline.finished ? timeline.length - 1 : Infinity)));
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  play(): void {
    const timeline = this.stage.timeline();
    if (!timeline || this.playing) return;
    if (timeline.finished && timeline.step === timeline.length - 1) {
      this.#timer = setTimeout(() => this.#tick(), SLOWEST_MS);
      this.stage.show(0);
    } else {
      this.#tick();
    }
    this.stage.changed();
  }

  pause(): void {
    if (!this.playing) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.stage.changed();
  }

  #tick(): void {
    const timeline = this.stage.timeline();
    const interval = Math.min(SLOWEST_MS, WHOLE_RUN_MS / (timeline?.length ?? 1));
    this.#timer = setTimeout(() => this.#tick(), Math.max(FASTEST_MS, interval));
    if (!this.stage.caughtUp()) return;
    if (!timeline) {
      this.pause();
      return;
    }
    const next = Math.min(timeline.step + Math.ceil(FASTEST_MS / interval), timeline.length - 1);
    this.stage.show(next);
    if (timeline.finished && next === timeline.length - 1) this.pause();
  }
}
