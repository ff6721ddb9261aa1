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
const MOST_BYTES = 2 ** 27;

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
    if (made) this.#byAge.set(key, { handle: made, bytes });
    const get = () => {
      const entry = this.#byAge.get(key) ?? { handle: make(), bytes };
      this.#byAge.delete(key);
      this.#byAge.set(key, entry);
      this.#evict();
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
    let total = 0;
    for (const { bytes } of this.#byAge.values()) total += bytes;
    for (const [key, { bytes }] of [...this.#byAge].slice(0, -ALWAYS_KEPT)) {
      if (this.#byAge.size <= MOST_KEPT && total <= MOST_BYTES) return;
      if (this.#inUse.includes(key)) continue;
      this.#drop(key);
      total -= bytes;
    }
  }
}
