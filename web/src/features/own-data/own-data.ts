import { isOwn, type OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { freshId, idOfContent } from "../../base/data/ids.ts";
import { merge } from "./merge.ts";
import { DataStore } from "./store.ts";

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

/** The lab that works on the data. */
export interface DataUser {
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
  readonly store = new DataStore((points) => this.user.changed(points));
  editing = false;
  tool: Tool = "draw";
  /** The class of new points. */
  label?: string;
  #past: Change[] = [];
  #future: Change[] = [];

  constructor(private readonly user: DataUser) {}

  /** The set that is in use, if it is the reader's. */
  get dataset(): Dataset | undefined {
    return this.store.get(this.user.current());
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes how the editor is set. */
  set(change: Partial<Pick<OwnData, "editing" | "tool" | "label">>): void {
    Object.assign(this, change);
    this.user.changed();
  }

  /** Adds a data set to the reader's, without putting it to use. */
  keep(dataset: Dataset, id = idOfContent(dataset)): OwnId {
    this.store.hold(id, merge(undefined, dataset, this.store.get(id)), "browser");
    this.commit(id);
    return id;
  }

  /** Uses one of the reader's sets. If it is the one that the address asked for, its settings stay. */
  open(id: OwnId, sameUnits = id === this.user.current()): void {
    this.editing = false;
    this.#remember({ from: this.user.current(), to: id });
    this.user.use(id, sameUnits);
  }

  /** Begins a drawing, which unlike a file is changed in place. */
  draw(dataset: Dataset, sameUnits: boolean): void {
    this.open(this.keep(dataset, freshId()), sameUnits);
    this.set({ editing: true });
  }

  /** One change to the drawing, or with `continued`, more of the latest. Call `commit` when it is complete. */
  edit(after: Dataset, continued = false): void {
    const id = this.user.current() as OwnId;
    const now = this.store.get(id) as Dataset;
    const begun = continued && this.#past.at(-1)?.edit?.after === now ? this.#past.pop()?.edit : undefined;
    this.#remember({ from: id, to: id, edit: { before: begun?.before ?? now, after } });
    this.store.hold(id, after);
    this.user.use(id, true);
  }

  commit(id = this.user.current()): void {
    if (isOwn(id)) void this.store.save(id);
  }

  undo(): void {
    const latest = this.#past.at(-1);
    if (!latest) return;
    // If the reader has since picked other data, that is the first thing to undo.
    const left = latest.to !== this.user.current();
    const change = left ? { from: latest.to, to: this.user.current() } : latest;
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
    const dataset = await this.store.fetch(id);
    if (!dataset) return;
    this.store.hold(id, { ...dataset, title });
    await this.store.save(id);
  }

  /** With no id, all the reader's sets. */
  async delete(id?: OwnId): Promise<void> {
    const goes = (other?: string) => isOwn(other) && (id ?? other) === other && this.store.homeOf(other) !== "page";
    const stays = ({ from, to }: Change) => !goes(from) && !goes(to);
    [this.#past, this.#future] = [this.#past.filter(stays), this.#future.filter(stays)];
    if (goes(this.user.current())) {
      this.editing = false;
      this.user.use(undefined, false);
    }
    await this.store.delete(id);
  }

  #remember(change: Change): void {
    this.#past = [...this.#past.slice(-MOST_UNDOS), change];
    this.#future = [];
  }

  /** An edit is made in the drawing as it is now, which another tab may have added to. */
  #apply({ to: id, edit }: Change): void {
    const now = this.store.get(id);
    if (edit && now) this.store.hold(id as OwnId, merge(edit.before, edit.after, now));
    this.user.use(id, id === this.user.current());
    if (edit) this.commit(id);
  }
}
