interface Handle {
  delete(): void;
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

  /** Returns a function that gives the object, calling `make` if it is not there. `made` is one to begin with. */
  add<T extends Handle>(bytes: number, make: () => T, made?: T): () => T {
    const key = Symbol();
    if (made) this.#byAge.set(key, { handle: made, bytes });
    return () => {
      const entry = this.#byAge.get(key) ?? { handle: make(), bytes };
      this.#byAge.delete(key);
      this.#byAge.set(key, entry);
      this.#evict();
      return entry.handle as T;
    };
  }

  #evict(): void {
    let total = 0;
    for (const { bytes } of this.#byAge.values()) total += bytes;
    for (const [key, { handle, bytes }] of this.#byAge) {
      const { size } = this.#byAge;
      if (size <= ALWAYS_KEPT || (size <= MOST_KEPT && total <= MOST_BYTES)) return;
      handle.delete();
      this.#byAge.delete(key);
      total -= bytes;
    }
  }
}
