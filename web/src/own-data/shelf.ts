import { clear, createStore, get, set } from "idb-keyval";
import { builtInTraits, isOwn, type OwnId, type TraitsOf } from "../data/catalogue.ts";
import type { Dataset } from "../data/dataset.ts";

/** What is stored in the browser. A later format must still open this one. */
interface Stored {
  version: 1;
  dataset: Dataset;
}

const LATEST = "latest";

let database: ReturnType<typeof createStore> | undefined;

/** The same points always get the same id, so that a file picked again is recognised. */
export function idOfContent({ names, points, classes, labels }: Dataset): OwnId {
  const words = Uint32Array.from(JSON.stringify([names, classes]), (letter) => letter.codePointAt(0) as number);
  // Adding 0 turns −0 into 0, as JSON does.
  const { buffer } = points.values.map((value) => value + 0);
  let [a, b] = [1, 2];
  for (const part of [words, new Uint32Array(buffer), labels ?? []]) {
    for (let n = 0; n < part.length; n++) {
      a = Math.imul(a ^ (part[n] as number), 0x9e3779b1);
      a ^= a >>> 15;
      b = Math.imul(b + a, 0x85ebca6b);
      b ^= b >>> 13;
    }
  }
  return `own-${(a >>> 0).toString(36)}${(b >>> 0).toString(36)}`;
}

export const freshId = (): OwnId => `own-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** The reader's own data sets: in memory, and in this browser's storage where that is allowed. */
export class Shelf {
  /** A lab on someone else's page keeps out of that site's storage. */
  persistent = false;
  /** The one used last, which the data picker offers. */
  latest?: OwnId;
  /** Counts the changes. */
  revision = 0;
  /** Whether the browser has refused to store something. */
  refused = false;
  readonly #datasets = new Map<OwnId, Dataset | undefined>();
  readonly #unsaved = new Set<OwnId>();
  #otherTabs?: BroadcastChannel;

  /** Whether leaving the page now would lose anything. */
  get atRisk(): boolean {
    return this.#unsaved.size > 0;
  }

  readonly traitsOf: TraitsOf = (id) => {
    const dataset = this.get(id);
    return dataset ? { features: dataset.names.length, labelled: dataset.labels !== undefined } : builtInTraits(id);
  };

  get(id: string | undefined): Dataset | undefined {
    return isOwn(id) ? this.#datasets.get(id) : undefined;
  }

  /** Whether storage must be looked in before `get` can be believed. */
  mustFetch(id: string | undefined): id is OwnId {
    return isOwn(id) && !this.#datasets.has(id);
  }

  async fetch(id: OwnId): Promise<void> {
    const stored = await this.#attempt((store) => get<Stored>(id, store));
    if (!this.#datasets.has(id)) this.#datasets.set(id, stored?.result?.dataset);
  }

  /** Takes up what other tabs save, or the next edit here would overwrite theirs. */
  async followOtherTabs(changed: () => void): Promise<void> {
    this.#otherTabs ??= (await this.#attempt(async () => new BroadcastChannel("density-lab")))?.result;
    if (!this.#otherTabs) return;
    this.#otherTabs.onmessage = async ({ data: id }) => {
      if (!this.#datasets.has(id)) return;
      const stored = await this.#attempt((store) => get<Stored>(id, store));
      if (!stored?.result) return;
      this.hold(id, stored.result.dataset);
      changed();
    };
  }

  async recallLatest(): Promise<void> {
    const stored = await this.#attempt((store) => get<OwnId>(LATEST, store));
    this.latest ??= stored?.result;
  }

  /** Holds a data set in memory only: it is halfway through a change, or it is a page's and not the reader's. */
  hold(id: OwnId, dataset: Dataset): void {
    this.#datasets.set(id, dataset);
    this.latest = id;
    this.revision++;
  }

  async save(id: OwnId): Promise<void> {
    const dataset = this.get(id) as Dataset;
    this.#unsaved.add(id);
    const saved = await this.#attempt((store) =>
      Promise.all([set(id, { version: 1, dataset } satisfies Stored, store), set(LATEST, id, store)]),
    );
    this.refused = !saved;
    if (saved) this.#otherTabs?.postMessage(id);
    if (saved && this.get(id) === dataset) this.#unsaved.delete(id);
  }

  async forgetAll(): Promise<void> {
    this.#datasets.clear();
    this.#unsaved.clear();
    this.latest = undefined;
    await this.#attempt(clear);
  }

  /** In a sandboxed frame or a private window, even asking for storage may throw. */
  async #attempt<T>(action: (store: NonNullable<typeof database>) => Promise<T>): Promise<{ result: T } | undefined> {
    if (!this.persistent) return undefined;
    try {
      database ??= createStore("density-lab", "own-data");
      return { result: await action(database) };
    } catch {
      return undefined;
    }
  }
}
