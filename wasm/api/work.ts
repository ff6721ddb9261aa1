import type { Core } from "./core.ts";
import { type Rows, rowCount, rowsBetween } from "./points.ts";

/**
 * A long computation in slices of a few milliseconds. Each `next()` does one and yields the fraction done;
 * `return()` abandons it.
 */
export type Work<T> = Generator<number, T, void>;

/** What the work that a function starts comes to. */
export type ResultOf<F> = F extends (...args: never[]) => Work<infer T> ? T : never;

export const SLICE_MS = 4;

export function complete<T>(work: Work<T>): T {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

export interface CppWork<T> {
  advance(): boolean;
  progress(): number;
  finish(): T;
  delete(): void;
}

/** Drives a C++ coroutine, and frees it however it ends. Use it at once with `yield*`. */
export function* drive<T>(core: Core, work: CppWork<T>, afterSlice?: () => void): Work<T> {
  try {
    let deadline = performance.now() + SLICE_MS;
    while (work.advance()) {
      if (performance.now() < deadline) continue;
      afterSlice?.();
      yield work.progress();
      deadline = performance.now() + SLICE_MS;
    }
    return core.checked(work.finish());
  } finally {
    work.delete();
  }
}

/** The size for the next batch, so that batches come to take about `milliseconds`. */
export function nextBatchSize(size: number, elapsed: number, milliseconds: number): number {
  return Math.max(1, Math.round(size * Math.min(4, milliseconds / elapsed)));
}

/** So many values take some 20 ms to read. */
const VALUES_IN_A_BATCH = 2 ** 24;

/**
 * Answers queries a batch at a time. `answer` gives `width` numbers for each. A query in a crowd can take a thousand
 * times as long as one beside it, so `reads` says how many values one may have to read. A batch has `least` queries or more.
 */
export function* inBatches(
  queries: Rows,
  answer: (batch: Rows) => ArrayLike<number>,
  width = 1,
  { reads = 1, least = 1 } = {},
): Work<Float64Array> {
  const bounded = (size: number) => Math.max(least, Math.min(size, Math.ceil(VALUES_IN_A_BATCH / reads)));
  const count = rowCount(queries);
  const answers = new Float64Array(count * width);
  for (let first = 0, size = bounded(8); first < count; ) {
    const began = performance.now();
    answers.set(answer(rowsBetween(queries, first, first + size)), first * width);
    first += size;
    size = bounded(nextBatchSize(size, performance.now() - began, SLICE_MS));
    if (first < count) yield first / count;
  }
  return answers;
}
