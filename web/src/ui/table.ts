import { html, nothing } from "lit";
import type { Table } from "../lesson/lesson.ts";
import { glyph, toneClass } from "../base/palette.ts";

function cell(content: string | string[][]) {
  if (typeof content === "string") return content;
  return html`<span class="matrix">${content.map((row) => html`<span>${row.map((entry) => html`<span>${entry} </span>`)}</span>`)}</span>`;
}

export function table({ caption, header, rows, note }: Table) {
  return html`
    <div class="table" tabindex="0" role="group" aria-label=${caption}>
      <table>
        <caption class="unseen">${caption}</caption>
        <thead><tr>${header.map((name) => (name ? html`<th scope="col">${name}</th>` : html`<td></td>`))}</tr></thead>
        <tbody>
          ${rows.map(
            ({ tone = "ink", current, cells: [name = "", ...cells] }) => html`<tr class=${current ? "current" : ""}>
              <th scope="row" class=${toneClass(tone)}>${typeof tone === "number" ? html`<span aria-hidden="true">${glyph(tone)} </span>` : nothing}${name}</th>
              ${cells.map((content) => html`<td>${cell(content)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${note ? html`<p class="help">${note}</p>` : nothing}`;
}
