import { AsyncDirective, directive } from "lit/async-directive.js";

const AT_FIRST = 2;

class RowByRow extends AsyncDirective {
  #rows: unknown[] = [];
  #room = AT_FIRST;
  #frame = 0;

  render(rows: unknown[]): unknown[] {
    this.#rows = rows;
    this.#room = Math.min(this.#room, Math.max(AT_FIRST, rows.length));
    if (this.#room < rows.length) this.#frame ||= requestAnimationFrame(() => this.#grow());
    return rows.slice(0, this.#room);
  }

  #grow(): void {
    this.#frame = 0;
    this.#room++;
    this.setValue(this.render(this.#rows));
  }
}

/** Adds the rows of a list one to a frame. Laying out dozens of new text boxes at once would stall a drag. */
export const rowByRow = directive(RowByRow);
