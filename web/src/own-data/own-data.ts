import { isOwn, type OwnId } from "../data/catalogue.ts";
import type { Dataset } from "../data/dataset.ts";
import { freshId, idOfContent, Shelf } from "./shelf.ts";

export type Tool = "draw" | "spray" | "erase";

interface Snapshot {
  id: string | undefined;
  dataset?: Dataset;
}

export interface Bench {
  /** The id of the data in use. */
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
  #past: Snapshot[] = [];
  #future: Snapshot[] = [];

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
    if (!continued) this.#remember();
    this.shelf.hold(id, dataset);
    this.bench.use(id, true);
  }

  commit(): void {
    const id = this.bench.current();
    if (isOwn(id) && this.shelf.get(id)) this.shelf.save(id).then(() => this.bench.changed());
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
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

  #remember(): void {
    this.#past = [...this.#past.slice(-MOST_UNDOS), this.#snapshot()];
    this.#future = [];
  }

  #replace(id: OwnId, dataset: Dataset, sameUnits: boolean): void {
    this.#remember();
    this.shelf.hold(id, dataset);
    this.bench.use(id, sameUnits);
    this.commit();
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const target = from.pop();
    if (!target) return;
    const { id, dataset } = target;
    to.push(this.#snapshot());
    if (isOwn(id) && dataset) this.shelf.hold(id, dataset);
    this.bench.use(id, id === this.bench.current());
    this.commit();
  }
}
