import { html, nothing } from "lit";
import { at, lastOf } from "../base/lists.ts";
import { glyph, type Tone, toneClass } from "../base/palette.ts";

export interface Table {
  caption: string;
  header: string[];
  /** The first cell names the row. A list in a cell is a matrix. */
  rows: { tone?: Tone; current?: boolean; cells: (string | string[][])[] }[];
  note?: string;
}

type Row = Table["rows"][number];
type Cell = Row["cells"][number];

/** A matrix with more columns than this has no room beside the other cells, and gets a line of its own. */
const MOST_COLUMNS_BESIDE = 2;

const isWide = (content?: Cell) => Array.isArray(content) && at(content, 0).length > MOST_COLUMNS_BESIDE;

function cell(content: Cell) {
  if (typeof content === "string") return content;
  return html`<span class="matrix">${content.map((row) => html`<span>${row.map((entry) => html`<span>${entry} </span>`)}</span>`)}</span>`;
}

/** `below` names the last cell, if that goes on a line of its own. */
function row({ tone = "ink", current, cells: [name = "", ...cells] }: Row, below?: string) {
  return html`
    <tr class=${current ? "current" : ""}>
      <th scope="row" class=${toneClass(tone)}>${typeof tone === "number" ? html`<span aria-hidden="true">${glyph(tone)} </span>` : nothing}${name}</th>
      ${(below ? cells.slice(0, -1) : cells).map((content) => html`<td>${cell(content)}</td>`)}
    </tr>
    ${below ? html`<tr class="continued"><td colspan=${cells.length}>${below} = ${cell(lastOf(cells))}</td></tr>` : nothing}`;
}

export function table({ caption, header, rows, note }: Table) {
  const below = rows.some(({ cells }) => isWide(cells.at(-1))) ? lastOf(header) : undefined;
  return html`
    <div class="table" tabindex="0" role="group" aria-label=${caption}>
      <table>
        <caption class="unseen">${caption}</caption>
        <thead><tr>${(below ? header.slice(0, -1) : header).map((name) => (name ? html`<th scope="col">${name}</th>` : html`<td></td>`))}</tr></thead>
        <tbody>${rows.map((one) => row(one, below))}</tbody>
      </table>
    </div>
    ${note ? html`<p class="help">${note}</p>` : nothing}`;
}
