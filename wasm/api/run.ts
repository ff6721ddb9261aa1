import type { Cpp } from "./core.ts";
import { InputError } from "./errors.ts";
import { refuseOption } from "./options.ts";
import { SLICE_MS, type Work } from "./work.ts";

export type Phase = Cpp.EmFrame["phase"];
export type Stop = NonNullable<Cpp.EmFrame["stop"]>;

export interface Note {
  code: Cpp.Note["code"];
  /** The component that collapsed, or the cluster that was empty. */
  component?: number;
  /** The point that an empty cluster took. */
  point?: number;
}

export interface Frame {
  phase: Phase;
  iteration: number;
  /** Why the run ended; null on all frames but the last. */
  stop: Stop | null;
  notes: Note[];
}

export type State = Pick<Cpp.EmFrame, keyof Frame>;

const MOST_FRAME_BYTES = 2 ** 29;

export function commonFields({ phase, iteration, stop, notes }: State): Frame {
  const defined = (note: Cpp.Note) => Object.entries(note).filter(([, value]) => value !== undefined);
  return {
    phase,
    iteration,
    stop: stop ?? null,
    notes: notes.map((note) => Object.fromEntries(defined(note)) as unknown as Note),
  };
}

/** What a run needs from its method. A state is a frame as the C++ has it. */
export interface Method<S, F> {
  start: S;
  /** Works for a millisecond or so, and gives the states that follow. There may be none yet. */
  more(states: readonly S[]): S[];
  /** Does some work, during which a step that is half done is not dropped from memory. */
  during?(work: Work<void>): Work<void>;
  /** How much of the run is done at this state, if that can be known. */
  progress?(state: S): number;
  publish(state: S): F;
  /** Roughly how much memory a state and its frame take. */
  bytes(state: S): number;
}

/** A list of frames that grows on demand. */
export class Run<F extends Frame, S extends State = State> {
  /** Every frame so far; `frames[0]` is the start. */
  readonly frames: F[];
  readonly #method: Method<S, F>;
  /** May run ahead of `frames`, because the C++ computes whole iterations. */
  readonly #states: S[];
  #bytes = 0;

  /** @internal */
  constructor(method: Method<S, F>) {
    this.#method = method;
    this.#states = [method.start];
    this.frames = [method.publish(method.start)];
  }

  get latest(): F {
    return this.frames.at(-1) as F;
  }

  /** Computes and returns the next frame; undefined after the last. */
  step(): F | undefined {
    if (this.latest.stop) return undefined;
    while (this.#states.length === this.frames.length) this.#compute();
    this.frames.push(this.#method.publish(this.#states[this.frames.length] as S));
    return this.latest;
  }

  /** Adds frames for about this long. Returns whether the run has more. */
  advance(milliseconds = SLICE_MS): boolean {
    const deadline = performance.now() + milliseconds;
    while (!this.#states.at(-1)?.stop) {
      this.#compute();
      if (performance.now() >= deadline) break;
    }
    while (this.frames.length < this.#states.length) this.step();
    return !this.latest.stop;
  }

  /** Computes the rest and returns the last frame. */
  finish(): F {
    while (this.step());
    return this.latest;
  }

  /** The same in slices. */
  *slicedFinish(): Work<F> {
    const slices = this.#slices();
    yield* this.#method.during?.(slices) ?? slices;
    return this.latest;
  }

  *#slices(): Work<void> {
    while (this.advance()) yield this.#method.progress?.(this.state()) ?? 0;
  }

  protected indexOf(frame: number | F = this.frames.length - 1): number {
    const index = typeof frame === "number" ? frame : this.frames.indexOf(frame);
    if (!this.frames[index])
      refuseOption("frame", `must be one of the ${this.frames.length} frames so far, counted from 0`);
    return index;
  }

  protected state(frame?: number | F): S {
    return this.#states[this.indexOf(frame)] as S;
  }

  #compute(): void {
    if (this.#bytes > MOST_FRAME_BYTES)
      throw new InputError(
        "too-large",
        "The frames of this run take more than 512 MB; lower maxIterations or raise delta.",
        "frames",
      );
    for (const state of this.#method.more(this.#states)) {
      this.#states.push(state);
      this.#bytes += this.#method.bytes(state);
    }
  }
}
