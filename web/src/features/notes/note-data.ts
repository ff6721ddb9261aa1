import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { idOfContent } from "../../base/data/ids.ts";

// A figure keeps a copy of its data, so that editing or deleting the set in the lab leaves the document as it was.

interface Stored {
  version: 1;
  dataset: Dataset;
}

let database: ReturnType<typeof createStore> | undefined;

function store() {
  database ??= createStore("density-lab-notes", "data");
  return database;
}

/** The data of the reader's documents, by its content's id. */
export class NoteData {
  /** Null for a set that storage does not have. */
  readonly #held = new Map<string, Dataset | null>();
  readonly #unsaved = new Set<string>();

  constructor(
    private readonly persistent: boolean,
    private readonly changed: () => void,
  ) {}

  get(id: string | undefined): Dataset | undefined {
    return this.#held.get(id ?? "") ?? undefined;
  }

  isStored(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  /** Whether `get` can be believed of all these. */
  knows(ids: readonly string[]): boolean {
    return ids.every((id) => this.#held.has(id));
  }

  async fetch(ids: readonly string[]): Promise<void> {
    for (const id of ids.filter((one) => !this.#held.has(one))) {
      const stored = await this.#use(() => get<Stored>(id, store()));
      if (!this.#held.has(id)) this.#held.set(id, stored?.dataset ?? null);
    }
  }

  /** For as long as the page lasts. */
  hold(sets: ReadonlyMap<string, Dataset>): void {
    for (const [id, dataset] of sets) this.#held.set(id, dataset);
  }

  /** Once this has settled, another tab can read the set. */
  async keep({ drawn: _, leftOut: __, ...dataset }: Dataset): Promise<OwnId> {
    const id = idOfContent(dataset);
    this.#held.set(id, dataset);
    const isSaved = await this.#use(() => set(id, { version: 1, dataset } satisfies Stored, store()).then(() => true));
    this.#unsaved[isSaved ? "delete" : "add"](id);
    this.changed();
    return id;
  }

  /** Stores again those that only this page still has, as when Undo brings a figure back. */
  async restore(ids: readonly string[]): Promise<void> {
    for (const dataset of ids.filter((id) => !this.isStored(id)).map((id) => this.get(id)))
      if (dataset) await this.keep(dataset);
  }

  async keepOnly(ids: readonly string[]): Promise<void> {
    const isUnused = (id: IDBValidKey) => !ids.includes(String(id));
    for (const id of [...this.#held.keys()].filter(isUnused)) this.#unsaved.add(id);
    await this.#use(async () => delMany((await keys(store())).filter(isUnused), store()));
  }

  async #use<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.persistent ? await action() : undefined;
    } catch {
      return undefined;
    }
  }
}
