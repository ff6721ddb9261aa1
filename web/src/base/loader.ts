/** What the page may have to download after it has opened. */
export type Download =
  "language" | "lesson" | "estimators" | "exercises" | "data" | "files" | "export" | "share" | "notes";

/** A download has failed, so trying again may help. */
export class DownloadError extends Error {
  constructor(
    readonly what: Download,
    cause: unknown,
  ) {
    super(`Could not download the ${what}: ${cause}`, { cause });
  }
}

export const downloading = <T>(what: Download, download: Promise<T>): Promise<T> =>
  download.catch((cause) => Promise.reject(new DownloadError(what, cause)));

/**
 * `Promise.all`, but the failure that is reported is the first in the list, and not the first to happen.
 * One missing file can fail several downloads, and what the reader is told must not depend on their race.
 */
export async function allInOrder<T extends readonly unknown[] | []>(downloads: T) {
  for (const outcome of await Promise.allSettled(downloads)) if (outcome.status === "rejected") throw outcome.reason;
  return Promise.all(downloads);
}

/** Makes all callers share one load. A load that has failed is forgotten, so that it can be tried again. */
export function shared<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export type LoadState<T> =
  { status: "idle" | "loading" } | { status: "ready"; value: T } | { status: "failed"; error: unknown };

export type Load<T> = (signal: AbortSignal) => Promise<T>;

/** Loads one thing at a time. The latest wins: one that it replaces is aborted, and its outcome is never seen. */
export class Loader<T> {
  state: LoadState<T> = { status: "idle" };
  #latest?: { load: Load<T>; abort: AbortController };

  /** `settled` is called when the state has become ready or failed. */
  constructor(private readonly settled: () => void) {}

  async start(load: Load<T>): Promise<void> {
    this.cancel();
    const abort = new AbortController();
    this.#latest = { load, abort };
    this.state = { status: "loading" };
    const outcome = await load(abort.signal).then(
      (value): LoadState<T> => ({ status: "ready", value }),
      (error): LoadState<T> => ({ status: "failed", error }),
    );
    if (abort.signal.aborted) return;
    this.state = outcome;
    this.settled();
  }

  async retry(): Promise<void> {
    if (this.state.status === "failed" && this.#latest) await this.start(this.#latest.load);
  }

  cancel(): void {
    this.#latest?.abort.abort();
    this.#latest = undefined;
    this.state = { status: "idle" };
  }
}
