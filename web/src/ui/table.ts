import { html, nothing } from "lit";
import { at, lastOf } from "../base/lists.ts";
import { glyph, type Tone, toneClass } from "../base/palette.ts";
import { type PictureCell, pictureCell } from "./heat-map.ts";

/** A count, shaded by its `heat` from 0 to 1. */
interface ShadedCell {
  text: string;
  heat: number;
  alert?: boolean;
}

/** A list is a matrix. */
export type Cell = string | string[][] | ShadedCell | PictureCell;

export interface Table {
  caption: string;
  /** Shows the caption, which otherwise only a screen reader gets. */
  titled?: boolean;
  header: string[];
  headerTones?: Tone[];
  /** The first cell names the row. */
  rows: { tone?: Tone; current?: boolean; cells: Cell[] }[];
  note?: string;
}

type Row = Table["rows"][number];

/** A matrix with more columns than this has no room beside the other cells, and gets a line of its own. */
const MOST_COLUMNS_BESIDE = 2;

const isWide = (content?: Cell) => Array.isArray(content) && at(content, 0).length > MOST_COLUMNS_BESIDE;

const isShaded = (content: Cell) => typeof content !== "string" && "heat" in content;

function cell(content: Cell) {
  if (typeof content === "string") return content;
  if ("picture" in content) return pictureCell(content);
  if ("text" in content) return content.text;
  return html`<span class="matrix">${content.map((row) => html`<span>${row.map((entry) => html`<span>${entry} </span>`)}</span>`)}</span>`;
}

function dataCell(content: Cell) {
  if (!isShaded(content)) return html`<td>${cell(content)}</td>`;
  const { heat, alert } = content;
  return html`<td class="heat ${alert ? "alert" : ""} ${heat === 0 ? "empty" : ""}" .style=${`--heat: ${heat}`}>${cell(content)}</td>`;
}

/** `below` names the last cell, if that goes on a line of its own. */
function row({ tone = "ink", current, cells: [name = "", ...cells] }: Row, below?: string) {
  return html`
    <tr class=${current ? "current" : ""}>
      <th scope="row" class=${toneClass(tone)}>${typeof tone === "number" ? html`<span aria-hidden="true">${glyph(tone)} </span>` : nothing}${name}</th>
      ${(below ? cells.slice(0, -1) : cells).map(dataCell)}
    </tr>
    ${below ? html`<tr class="continued"><td colspan=${cells.length}>${below} = ${cell(lastOf(cells))}</td></tr>` : nothing}`;
}

export function table({ caption, titled, header, headerTones, rows, note }: Table) {
  const hasEntries = rows[0]?.cells.some((content) => typeof content === "object" && "entry" in content);
  const below = rows.some(({ cells }) => isWide(cells.at(-1))) ? lastOf(header) : undefined;
  return html`
    <div class="table ${rows.some(({ cells }) => cells.some(isShaded)) ? "shaded" : ""}" tabindex="0" role="group" aria-label=${caption}>
      <table>
        <caption class=${titled ? nothing : "unseen"}>${caption}</caption>
        <thead><tr>${(below ? header.slice(0, -1) : header).map((name, c) => (name ? html`<th scope="col" class=${headerTones ? toneClass(at(headerTones, c)) : nothing}>${name}</th>` : html`<td></td>`))}</tr></thead>
        <tbody>${rows.map((one) => row(one, below))}</tbody>
      </table>
      ${hasEntries ? html`<p class="entry" aria-hidden="true"></p>` : nothing}
    </div>
    ${note ? html`<p class="help">${note}</p>` : nothing}`;
}
