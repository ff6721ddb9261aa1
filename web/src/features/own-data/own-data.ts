import { isOwn, type OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { freshId, idOfContent } from "../../base/data/ids.ts";
import { merge } from "./merge.ts";
import { Shelf } from "./store.ts";

export type Tool = "draw" | "spray" | "erase";

/** A move from one data set to another, or an edit of one. */
interface Change {
  from: string | undefined;
  to: string | undefined;
  edit?: { before: Dataset; after: Dataset };
}

const reversed = ({ from, to, edit }: Change): Change => ({
  from: to,
  to: from,
  edit: edit && { before: edit.after, after: edit.before },
});

export interface Bench {
  /** The id of the data that was asked for. */
  current(): string | undefined;
  /** Puts some data to use. `sameUnits` keeps a start and a width that were set for the old. */
  use(id: string | undefined, sameUnits: boolean): void;
  /** `points` is set if the data in use may be other than it was. */
  changed(points?: boolean): void;
}

const MOST_UNDOS = 200;

/** Loading and editing the reader's own data, with undo and redo. */
export class OwnData {
  readonly shelf = new Shelf((points) => this.bench.changed(points));
  editing = false;
  tool: Tool = "draw";
  /** The class of new points. */
  label?: string;
  #past: Change[] = [];
  #future: Change[] = [];

  constructor(private readonly bench: Bench) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes how the editor is set. */
  set(change: Partial<Pick<OwnData, "editing" | "tool" | "label">>): void {
    Object.assign(this, change);
    this.bench.changed();
  }

  /** Adds a data set to the reader's, without putting it to use. */
  keep(dataset: Dataset, id = idOfContent(dataset)): OwnId {
    this.shelf.hold(id, merge(undefined, dataset, this.shelf.get(id)), "browser");
    this.commit(id);
    return id;
  }

  /** Uses one of the reader's sets. If it is the one that the address asked for, its settings stay. */
  open(id: OwnId, sameUnits = id === this.bench.current()): void {
    this.editing = false;
    this.#remember({ from: this.bench.current(), to: id });
    this.bench.use(id, sameUnits);
  }

  /** Begins a drawing, which unlike a file is changed in place. */
  draw(dataset: Dataset, sameUnits: boolean): void {
    this.open(this.keep(dataset, freshId()), sameUnits);
    this.set({ editing: true });
  }

  /** One change to the drawing, or with `continued`, more of the latest. Call `commit` when it is complete. */
  edit(after: Dataset, continued = false): void {
    const id = this.bench.current() as OwnId;
    const now = this.shelf.get(id) as Dataset;
    const begun = continued && this.#past.at(-1)?.edit?.after === now ? this.#past.pop()?.edit : undefined;
    this.#remember({ from: id, to: id, edit: { before: begun?.before ?? now, after } });
    this.shelf.hold(id, after);
    this.bench.use(id, true);
  }

  commit(id = this.bench.current()): void {
    if (isOwn(id)) void this.shelf.save(id);
  }

  undo(): void {
    const latest = this.#past.at(-1);
    if (!latest) return;
    // If the reader has since picked other data, that is the first thing to undo.
    const left = latest.to !== this.bench.current();
    const change = left ? { from: latest.to, to: this.bench.current() } : latest;
    if (!left) this.#past.pop();
    this.#future.push(change);
    this.#apply(reversed(change));
  }

  redo(): void {
    const change = this.#future.pop();
    if (!change) return;
    this.#past.push(change);
    this.#apply(change);
  }

  async rename(id: OwnId, title: string): Promise<void> {
    const dataset = await this.shelf.fetch(id);
    if (!dataset) return;
    this.shelf.hold(id, { ...dataset, title });
    await this.shelf.save(id);
  }

  /** With no id, all the reader's sets. */
  async delete(id?: OwnId): Promise<void> {
    const goes = (other?: string) => isOwn(other) && (id ?? other) === other && this.shelf.homeOf(other) !== "page";
    const stays = ({ from, to }: Change) => !goes(from) && !goes(to);
    [this.#past, this.#future] = [this.#past.filter(stays), this.#future.filter(stays)];
    if (goes(this.bench.current())) {
      this.editing = false;
      this.bench.use(undefined, false);
    }
    await this.shelf.delete(id);
  }

  #remember(change: Change): void {
    this.#past = [...this.#past.slice(-MOST_UNDOS), change];
    this.#future = [];
  }

  /** An edit is made in the drawing as it is now, which another tab may have added to. */
  #apply({ to: id, edit }: Change): void {
    const now = this.shelf.get(id);
    if (edit && now) this.shelf.hold(id as OwnId, merge(edit.before, edit.after, now));
    this.bench.use(id, id === this.bench.current());
    if (edit) this.commit(id);
  }
}
