import { BLANK, CellStore, type Meaning } from "./cell-store.ts";
import { span } from "./layout.ts";
import type { Cell, Row, Table } from "./table.ts";

/** Gives again the cells of the rows that were added from number `from` up to `to`. */
type CutAgain = (from: number, to: number) => Cell[][];

const ROWS_CUT_AT_ONCE = 32;

function doubled(numbers: Int32Array): Int32Array {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}

/** The rows of a file in the order that they came. With `cutAgain`, they do not keep their text. */
export class RowStore {
  readonly cells = new CellStore();
  length = 0;
  lines: Int32Array = new Int32Array(64);
  spans: Int32Array = new Int32Array(64);
  /** The place of each row's first cell, and one more. */
  starts: Int32Array = new Int32Array(64).fill(this.cells.length, 0, 1);
  readonly #written = new Map<number, Row>();

  constructor(private readonly cutAgain?: CutAgain) {}

  add(row: Row, keep = !this.cutAgain): number {
    if (keep) this.#written.set(this.length, row);
    for (const cell of row.cells) this.cells.add(cell);
    return this.endRow(row.line, span(row));
  }

  /** Makes a row of the cells that have been added since the last. */
  endRow(line: number, cellsSpanned: number): number {
    const n = this.length++;
    if (this.length === this.starts.length)
      [this.lines, this.spans, this.starts] = [doubled(this.lines), doubled(this.spans), doubled(this.starts)];
    this.lines[n] = line;
    this.spans[n] = cellsSpanned;
    this.starts[n + 1] = this.cells.length;
    return n;
  }

  /** Forgets those cells instead. */
  dropRow(): void {
    this.cells.length = this.starts[this.length] as number;
  }

  written(n: number): Row {
    if (!this.#written.has(n))
      for (const [k, cells] of (this.cutAgain as CutAgain)(n, n + ROWS_CUT_AT_ONCE).entries())
        this.#written.set(n + k, { line: this.lines[n + k] as number, cells });
    return this.#written.get(n) as Row;
  }
}

function counting(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let n = 0; n < length; n++) numbers[n] = n;
  return numbers;
}

/** Some rows of a store. Only `row`, `rows` and `cell` need their text, which is slow to have for many. */
export class Grid {
  readonly length: number;
  readonly cells: CellStore;

  constructor(
    private readonly store: RowStore,
    private readonly order = counting(store.length),
  ) {
    this.length = order.length;
    this.cells = store.cells;
  }

  static of(rows: readonly Row[]): Grid {
    const store = new RowStore();
    for (const row of rows) store.add(row);
    return new Grid(store);
  }

  line(i: number): number {
    return this.store.lines[this.order[i] as number] as number;
  }

  lines(): Int32Array {
    const lines = new Int32Array(this.length);
    for (let i = 0; i < lines.length; i++) lines[i] = this.line(i);
    return lines;
  }

  /** The number of cells up to the last that is not empty. */
  span(i: number): number {
    return this.store.spans[this.order[i] as number] as number;
  }

  /** Where a cell is in `cells`. */
  place(i: number, c: number): number {
    const n = this.order[i] as number;
    return c < (this.store.spans[n] as number) ? (this.store.starts[n] as number) + c : BLANK;
  }

  /** Nothing for a plain number. */
  meaning(i: number, c: number): Meaning | undefined {
    return this.cells.meaning(this.place(i, c));
  }

  cell(i: number, c: number): Cell {
    return this.meaning(i, c)?.cell ?? (this.row(i).cells[c] as Cell);
  }

  row(i: number): Row {
    return this.store.written(this.order[i] as number);
  }

  rows(from = 0, to = this.length): Row[] {
    return Array.from(this.order.subarray(from, to), (n) => this.store.written(n));
  }

  findIndex(holds: (i: number) => boolean): number {
    for (let i = 0; i < this.length; i++) if (holds(i)) return i;
    return -1;
  }

  some(holds: (i: number) => boolean): boolean {
    return this.findIndex(holds) >= 0;
  }

  every(holds: (i: number) => boolean): boolean {
    return !this.some((i) => !holds(i));
  }

  slice(from: number, to?: number): Grid {
    return new Grid(this.store, this.order.subarray(from, to));
  }

  filter(holds: (i: number) => boolean): Grid {
    return new Grid(
      this.store,
      this.order.filter((_, i) => holds(i)),
    );
  }

  /** With other cells in each row for which `mend` gives some. */
  mended(mend: (i: number) => Cell[] | undefined): Grid {
    const order = this.order.slice();
    for (let i = 0; i < order.length; i++) {
      const cells = mend(i);
      if (cells) order[i] = this.store.add({ line: this.line(i), cells }, true);
    }
    return new Grid(this.store, order);
  }
}

/** A file cut into cells, before anything is made of them. */
export interface Cells extends Pick<Table, "sheet" | "sheets"> {
  rows: Grid;
  separator?: string;
  hasComments?: boolean;
}
