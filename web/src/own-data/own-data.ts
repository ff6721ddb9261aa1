import { isOwn, type OwnId } from "../data/catalogue.ts";
import type { Dataset } from "../data/dataset.ts";
import { freshId, idOfContent, Shelf } from "./shelf.ts";

export type Tool = "draw" | "spray" | "erase";

interface Snapshot {
  id: string | undefined;
  dataset?: Dataset;
}

interface Change {
  from: Snapshot;
  to: Snapshot;
}

export interface Bench {
  /** The id of the data that was asked for. */
  current(): string | undefined;
  /** Puts some data to use. `sameUnits` keeps a start and a width that were set for the old. */
  use(id: string | undefined, sameUnits: boolean): void;
  changed(): void;
}

const MOST_UNDOS = 200;

/** Loading and editing the reader's own data, with undo and redo. */
export class OwnData {
  readonly shelf = new Shelf();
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

  /** Uses the points of a file. If they are the ones that the address asked for, its settings stay. */
  load(dataset: Dataset): void {
    const id = idOfContent(dataset);
    this.editing = false;
    this.#replace(id, dataset, id === this.bench.current());
  }

  /** Begins a drawing, which unlike a file is changed in place. */
  draw(dataset: Dataset, sameUnits: boolean): void {
    this.editing = true;
    this.#replace(freshId(), dataset, sameUnits);
  }

  /** One change to the drawing, or with `continued`, more of the latest. Call `commit` when it is complete. */
  edit(dataset: Dataset, continued = false): void {
    const id = this.bench.current() as OwnId;
    const from = (continued && this.#past.pop()?.from) || this.#snapshot();
    this.#remember({ from, to: { id, dataset } });
    this.shelf.hold(id, dataset);
    this.bench.use(id, true);
  }

  commit(id = this.bench.current()): void {
    if (isOwn(id) && this.shelf.get(id)) this.shelf.save(id).then(() => this.bench.changed());
  }

  undo(): void {
    const latest = this.#past.at(-1);
    if (!latest) return;
    // If the reader has since picked other data, that is the first thing to undo.
    const left = latest.to.id !== this.bench.current() && this.#future.at(-1)?.from !== latest.to;
    const change = left ? { from: latest.to, to: this.#snapshot() } : latest;
    if (!left) this.#past.pop();
    this.#future.push(change);
    this.#restore(change.from);
  }

  redo(): void {
    const change = this.#future.pop();
    if (!change) return;
    this.#past.push(change);
    this.#restore(change.to);
  }

  async forgetAll(): Promise<void> {
    [this.#past, this.#future, this.editing] = [[], [], false];
    if (isOwn(this.bench.current())) this.bench.use(undefined, false);
    await this.shelf.forgetAll();
    this.bench.changed();
  }

  #snapshot(): Snapshot {
    const id = this.bench.current();
    return { id, dataset: this.shelf.get(id) };
  }

  #remember(change: Change): void {
    this.#past = [...this.#past.slice(-MOST_UNDOS), change];
    this.#future = [];
  }

  #replace(id: OwnId, dataset: Dataset, sameUnits: boolean): void {
    this.#remember({ from: this.#snapshot(), to: { id, dataset } });
    this.#restore({ id, dataset }, sameUnits);
  }

  /** The data is saved even if it does not fit the open lesson, and so is not put to use. */
  #restore({ id, dataset }: Snapshot, sameUnits = id === this.bench.current()): void {
    if (isOwn(id) && dataset) this.shelf.hold(id, dataset);
    this.bench.use(id, sameUnits);
    this.commit(id);
  }
}
