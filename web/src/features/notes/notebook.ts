import * as v from "valibot";
import { storedUnder, tryStorage } from "../../base/stored.ts";
import { dataIdsIn } from "./file.ts";
import { NoteData } from "./note-data.ts";

// Version 1 has an item in localStorage for each document. That is written before the next key is pressed, so a reload
// loses nothing, and other tabs hear of it at once.

const PREFIX = "density-lab-note ";

const schema = v.object({
  version: v.literal(1),
  /** Markdown, less its data. */
  source: v.string(),
  /** When it was last changed or chosen, in milliseconds since 1970. */
  time: v.number(),
  /** Set until it is restored, or erased for good. */
  deleted: v.optional(v.literal(true)),
});

export type Note = Omit<v.InferOutput<typeof schema>, "version"> & { id: string };

const readAll = (): Note[] => storedUnder(PREFIX, schema).map(([id, note]) => ({ ...note, id }));

/** The reader's documents: in memory, and in this browser's storage where that is allowed. */
export class Notebook {
  readonly data: NoteData;
  #notes = new Map<string, Note>();
  /** Those that storage has refused. */
  readonly #unsaved = new Set<string>();

  /** A lab on someone else's page is not `persistent`, and keeps out of that site's storage. */
  constructor(
    private readonly persistent: boolean,
    private readonly changed: () => void,
  ) {
    this.data = new NoteData(persistent, changed);
    if (!persistent) return;
    this.#catchUp();
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => {
        this.#catchUp();
        changed();
      });
    addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
  }

  /** The latest first, with the deleted ones. */
  get all(): Note[] {
    return [...this.#notes.values()].sort((a, b) => b.time - a.time);
  }

  /** The one that "Add to notes" adds to. */
  get latest(): Note | undefined {
    return this.all.find(({ deleted }) => !deleted);
  }

  get atRisk(): boolean {
    return this.all.some((note) => !note.deleted && !this.isStored(note));
  }

  get(id: string | undefined): Note | undefined {
    return this.#notes.get(id ?? "");
  }

  isStored({ id, source }: Note): boolean {
    return !this.#unsaved.has(id) && dataIdsIn(source).every((set) => this.data.isStored(set));
  }

  create(source: string): string {
    const id = crypto.getRandomValues(new Uint32Array(2)).reduce((name, part) => name + part.toString(36), "n");
    this.write(id, source);
    return id;
  }

  /** Also makes it the latest, and restores it if it was deleted. */
  write(id: string, source: string): void {
    this.#put({ id, source, time: Math.max(Date.now(), (this.latest?.time ?? 0) + 1) });
  }

  delete(note: Note): void {
    this.#put({ ...note, deleted: true });
  }

  /** Its data goes with it, unless another document uses that too. */
  erase({ id }: Note): void {
    this.#notes.delete(id);
    this.#unsaved.delete(id);
    this.#store(() => localStorage.removeItem(PREFIX + id));
    void this.data.keepOnly(this.all.flatMap(({ source }) => dataIdsIn(source)));
    this.changed();
  }

  #put(note: Note): void {
    const { id, ...stored } = note;
    this.#notes.set(id, note);
    const isSaved = this.#store(() => localStorage.setItem(PREFIX + id, JSON.stringify({ version: 1, ...stored })));
    this.#unsaved[isSaved ? "delete" : "add"](id);
    this.changed();
  }

  #catchUp(): void {
    this.#store(() => {
      const inMemory = this.all.filter(({ id }) => this.#unsaved.has(id));
      this.#notes = new Map([...readAll(), ...inMemory].map((note) => [note.id, note]));
    });
  }

  #store(use: () => void): boolean {
    return this.persistent && tryStorage(use);
  }
}
