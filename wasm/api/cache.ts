interface Handle {
  delete(): void;
}

/** Gives the object, and makes it if it is not there. */
export interface Cached<T> {
  (): T;
  /** Frees it now. */
  drop(): void;
  /** Does some sliced work, during which the object is not dropped to make room. */
  during<W, R>(work: Generator<W, R, void>): Generator<W, R, void>;
}

/** One call may need this many at once, so they stay whatever their size. */
const ALWAYS_KEPT = 3;
const MOST_KEPT = 12;
/** An object this large is slow to make again, so no number of small ones pushes it out. */
const LARGE_BYTES = 2 ** 24;

/** Room for a large sample and what is made of it, within half of the module's memory. */
const mostBytes = (largest: number) => Math.min(Math.max(2 ** 27, 4 * largest), 2 ** 30);

/**
 * The few most recently used C++ objects, such as a sample, kept so that each slice need not copy them in again.
 * One that was dropped is simply made again, so no caller ever has anything to free.
 */
export class HandleCache {
  readonly #byAge = new Map<symbol, { handle: Handle; bytes: number }>();
  readonly #inUse: symbol[] = [];

  /** `made` is an object to begin with. */
  add<T extends Handle>(bytes: number, make: () => T, made?: T): Cached<T> {
    const key = Symbol();
    const put = (handle: T) => {
      this.#byAge.set(key, { handle, bytes });
      this.#evict();
      return handle;
    };
    if (made) put(made);
    const get = () => {
      const entry = this.#byAge.get(key);
      if (!entry) return put(make());
      this.#byAge.delete(key);
      this.#byAge.set(key, entry);
      return entry.handle as T;
    };
    return Object.assign(get, {
      drop: () => this.#drop(key),
      during: <W, R>(work: Generator<W, R, void>) => this.#keep(key, work),
    });
  }

  *#keep<W, R>(key: symbol, work: Generator<W, R, void>): Generator<W, R, void> {
    this.#inUse.push(key);
    try {
      return yield* work;
    } finally {
      this.#inUse.splice(this.#inUse.indexOf(key), 1);
    }
  }

  #drop(key: symbol): void {
    this.#byAge.get(key)?.handle.delete();
    this.#byAge.delete(key);
  }

  #evict(): void {
    const sizes = [...this.#byAge.values()].map(({ bytes }) => bytes);
    const room = mostBytes(Math.max(...sizes));
    let total = sizes.reduce((sum, bytes) => sum + bytes);
    for (const [key, { bytes }] of [...this.#byAge].slice(0, -ALWAYS_KEPT)) {
      const isSpare = total > room || (this.#byAge.size > MOST_KEPT && bytes < LARGE_BYTES);
      if (!isSpare || this.#inUse.includes(key)) continue;
      this.#drop(key);
      total -= bytes;
    }
  }
}
