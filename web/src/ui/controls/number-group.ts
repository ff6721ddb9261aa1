import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { at, total } from "../../base/lists.ts";
import { toneClass } from "../../base/palette.ts";
import { type ControlHost, type Numbers, patchFor } from "./control.ts";
import { numberBox } from "./number-box.ts";
import { rowByRow } from "./row-by-row.ts";
import { asShares, leavesRoom, scaledToOne } from "./shares.ts";

/** Numbers that have been typed, but are not yet in use. */
interface Draft {
  rows: number[][];
  /** The rows that were typed in. */
  typed: ReadonlySet<number>;
  objection?: string;
}

const asRows = (values: readonly number[]) => values.map((value) => [value]);

/** The rows with one entry changed, and in a symmetric matrix the one across the diagonal too. */
function edited(rows: number[][], r: number, c: number, value: number, size?: number): number[][] {
  const across = size ? (c % size) * size + Math.floor(c / size) : c;
  return rows.with(r, at(rows, r).with(c, value).with(across, value));
}

class NumberGroup extends AsyncDirective {
  #host!: ControlHost;
  #control!: Numbers;
  #draft?: Draft;

  render(host: ControlHost, control: Numbers) {
    if (host.place !== this.#host?.place || String(control.value) !== String(this.#control?.value))
      this.#draft = undefined;
    [this.#host, this.#control] = [host, control];
    const { label, rowNames, matrixSize = 3 } = control;
    const rows = this.#draft?.rows ?? control.value;
    const line = (row: number[], r: number) => {
      const name = (c: number) => [label, rowNames[r], ...(row.length === 1 ? [] : [c + 1])].join(", ");
      const boxes = row.map((value, c) => numberBox(host.language, name(c), value, (typed) => this.#take(r, c, typed)));
      return html`<div class="numbers"><var class=${toneClass(rows.length > 1 ? r : "ink")}>${rowNames[r]}</var>
        <div class="columns-${Math.min(matrixSize, row.length)}">${boxes}</div></div>`;
    };
    return html`<fieldset><legend>${label}</legend>${rowByRow(rows.map(line))}${this.#objection()}</fieldset>`;
  }

  #objection() {
    if (!this.#draft?.objection) return nothing;
    const { rows, typed, objection } = this.#draft;
    const text = this.#host.language.text.group;
    const values = rows.flat();
    const kept = leavesRoom(values, typed) ? typed : undefined;
    const scale = () => this.#use(asRows(scaledToOne(values, kept)));
    return html`<div class="objection" ${ref(scrollTo)}>
      <p role="alert">${objection} ${text.waiting}</p>
      <div class="actions">
        ${this.#control.sumsToOne ? html`<button type="button" @click=${scale}>${kept ? text.adjust : text.scale}</button>` : nothing}
        <button type="button" @click=${() => this.#show(undefined)}>${text.cancel}</button>
      </div>
    </div>`;
  }

  /** Returns the reason if this number alone is refused. */
  #take(r: number, c: number, value: number): string | undefined {
    const control = this.#control;
    const { text, format } = this.#host.language;
    const rows = edited(this.#draft?.rows ?? control.value, r, c, value, control.matrixSize);
    const draft = { rows, typed: new Set(this.#draft?.typed).add(r) };
    const objection = this.#host.objection(patchFor(control, rows));
    if (objection) return control.sumsToOne && value <= 0 ? text.group.positive : objection;

    const shares = control.sumsToOne && asShares(rows.flat());
    if (shares) this.#use(asRows(shares));
    else if (control.sumsToOne) this.#show({ ...draft, objection: text.group.sum(format.number(total(rows.flat()))) });
    else if (control.rule) void this.#tryOut(draft);
    else this.#use(rows);
  }

  async #tryOut(draft: Draft): Promise<void> {
    this.#show(draft);
    const isSound = await this.#host.accepts(patchFor(this.#control, draft.rows));
    if (this.#draft !== draft || !this.isConnected) return;
    if (isSound) this.#use(draft.rows);
    else this.#show({ ...draft, objection: this.#control.rule });
  }

  #use(rows: number[][]): void {
    this.#draft = undefined;
    this.#host.change(patchFor(this.#control, rows));
  }

  #show(draft: Draft | undefined): void {
    this.#draft = draft;
    this.setValue(this.render(this.#host, this.#control));
  }
}

const scrollTo = (element?: Element) => queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/** Rows of number boxes, which hold what is typed until it can be used. */
export const numberGroup = directive(NumberGroup);
