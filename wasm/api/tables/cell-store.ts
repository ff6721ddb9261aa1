import { isMissing, isMissingText, numberIn, unguard } from "./cells.ts";
import { type Decimal, NO_MARK, NOT_PLAIN, readPlain } from "./plain.ts";
import type { Cell } from "./table.ts";

/** All that a cell can mean which is not a plain number. */
export interface Meaning extends Record<Decimal, number> {
  cell: string;
  isMissing: boolean;
  /** What it is in a column of text. */
  text: string | null;
}

/** Labels and marks of a missing cell recur, and are read once. Past this many, the cells are hardly labels. */
const MOST_REMEMBERED = 10_000;

/** The place of an empty cell, which stands too for those that a short row lacks. */
export const BLANK = 0;

/** Cells, each read once as it comes. A plain number keeps no text, since keeping it costs more than reading it. */
export class CellStore {
  length = 0;
  forms = new Uint8Array(64);
  /** A plain cell's number, or else the index of its meaning. */
  values = new Float64Array(64);
  readonly #meanings: Meaning[] = [];
  readonly #indexOf = new Map<string, number>();

  constructor() {
    this.add("");
  }

  add(cell: Cell): void {
    if (typeof cell === "number") this.addRead(NO_MARK, cell);
    else {
      const { form, value } = readPlain(cell);
      this.addRead(form, form === NOT_PLAIN ? (this.#indexOf.get(cell) ?? this.#interpret(cell)) : value);
    }
  }

  addRead(form: number, value: number): void {
    if (this.length === this.forms.length) this.#grow();
    this.forms[this.length] = form;
    this.values[this.length++] = value;
  }

  /** Nothing for a plain number. */
  meaning(place: number): Meaning | undefined {
    return this.forms[place] === NOT_PLAIN ? this.#meanings[this.values[place] as number] : undefined;
  }

  #interpret(cell: string): number {
    if (this.#indexOf.size < MOST_REMEMBERED) this.#indexOf.set(cell, this.#meanings.length);
    const text = isMissingText(cell) ? null : unguard(cell);
    const meaning = { cell, text, isMissing: isMissing(cell), ".": numberIn(cell, "."), ",": numberIn(cell, ",") };
    return this.#meanings.push(meaning) - 1;
  }

  #grow(): void {
    const { forms, values } = this;
    [this.forms, this.values] = [new Uint8Array(2 * forms.length), new Float64Array(2 * values.length)];
    this.forms.set(forms);
    this.values.set(values);
  }
}
