import type { Work } from "#api/work.ts";

type Inputs = readonly unknown[];

/** Plain values are compared by content; runs, samples and the like by identity. */
function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  const isPlain = (value: unknown): value is Record<string, unknown> =>
    Array.isArray(value) || value?.constructor === Object;
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

class Task<T> {
  value?: T;
  progress = 0;
  #work?: Work<T>;
  #failure?: { error: unknown };

  constructor(
    readonly inputs: Inputs,
    start: (report: (partial: T) => void) => Work<T>,
  ) {
    this.#work = start((partial) => {
      this.value = partial;
    });
  }

  get done(): boolean {
    return !this.#work;
  }

  /** What there is so far. A failure is thrown at everyone who asks. */
  get result(): T | undefined {
    if (this.#failure) throw this.#failure.error;
    return this.value;
  }

  advance(): void {
    try {
      const slice = this.#work?.next();
      if (slice?.done === false) {
        this.progress = slice.value;
        return;
      }
      if (slice?.done) this.value = slice.value;
    } catch (error) {
      this.#failure = { error };
    }
    this.#work = undefined;
  }

  abandon(): void {
    this.#work?.return(undefined as T);
  }
}

/**
 * Keeps a lesson's results, finished or not, from one request to the next. Each has a name, and is computed
 * again only when its inputs change. So a slider that does not affect a long curve does not restart it.
 */
export class Memo {
  readonly #tasks = new Map<string, Task<unknown>>();
  #background: Task<unknown>[] = [];
  #hurried = false;

  /** A quick result. */
  keep<T>(name: string, inputs: Inputs, make: () => T): T {
    // biome-ignore lint/correctness/useYield: work of a single slice
    const task = this.#task(name, inputs, function* () {
      return make();
    });
    return task.result as T;
  }

  /** A result that nothing can be shown without. */
  *need<T>(name: string, inputs: Inputs, start: () => Work<T>): Work<T> {
    const task = this.#task(name, inputs, start);
    while (!task.done) {
      yield task.progress;
      task.advance();
    }
    return task.result as T;
  }

  /** A result that may come later. Until then this gives what the work last passed to `report`, if anything. */
  later<T>(
    name: string,
    inputs: Inputs,
    start: (report: (partial: T) => void) => Work<T>,
    urgent = false,
  ): T | undefined {
    const task = this.#task(name, inputs, start, urgent || !this.#hurried);
    if (!task.done) this.#background.push(task);
    return task.result;
  }

  /** Whether anything asked of `later` since `beginPass` is unfinished. */
  get pending(): boolean {
    return this.#background.length > 0;
  }

  /** In a hurried pass, `later` only queues its work; otherwise it does the first slice, which is often all. */
  beginPass(hurried = false): void {
    this.#hurried = hurried;
    this.#background = [];
  }

  /** Gives each unfinished task a slice in turn, until one is done or the time is up. */
  *workFor(milliseconds: number): Work<void> {
    const deadline = performance.now() + milliseconds;
    while (performance.now() < deadline) {
      for (const task of this.#background) {
        yield this.#background[0]?.progress ?? 0;
        task.advance();
        if (task.done) return;
      }
    }
  }

  clear(): void {
    for (const task of this.#tasks.values()) task.abandon();
    this.#tasks.clear();
  }

  #task<T>(name: string, inputs: Inputs, start: (report: (partial: T) => void) => Work<T>, begin = true): Task<T> {
    const known = this.#tasks.get(name);
    if (known && same(known.inputs, inputs)) return known as Task<T>;
    known?.abandon();
    const task = new Task(inputs, start);
    this.#tasks.set(name, task);
    if (begin) task.advance();
    return task;
  }
}
