import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { ReadOptions } from "#api/tables/table.ts";
import { at } from "../../base/lists.ts";
import type { Language } from "../../base/text/index.ts";
import { checkbox, select } from "../../ui/controls/inputs.ts";
import type { PackedColumn, PackedTable } from "../files/columns.ts";
import type { Excerpt } from "../files/jobs.ts";
import { fileWords } from "../files/words.ts";

export interface Preview {
  excerpt: Excerpt;
  /** Missing if the rows do not yet make a table. */
  table?: PackedTable;
  faultyLine?: number;
  options: ReadOptions;
  features: readonly number[];
  /** Which of a wide file's pages of columns is shown. */
  page: number;
  turnTo(page: number): void;
  tick(column: number, on: boolean): void;
  reread(options: ReadOptions): void;
}

/** A thousand columns at once would take half a second to lay out. */
const PAGE_WIDTH = 50;

/** The rows of a file, each as it was read, with a way to leave it out or to make it the header. */
export function previewRows(preview: Preview, { text: common, format }: Language) {
  const { excerpt, table, options, features, reread } = preview;
  const text = fileWords(common).import;
  const { skip = [] } = options;
  const header = table ? table.header : options.header;
  const wholeWidth = table?.columns.length ?? Math.max(...excerpt.rows.map(({ cells }) => cells.length));
  const pages = Array.from(
    { length: Math.ceil(wholeWidth / PAGE_WIDTH) },
    (_, n) => `${n * PAGE_WIDTH + 1}–${Math.min((n + 1) * PAGE_WIDTH, wholeWidth)}`,
  );
  const page = preview.page < pages.length ? preview.page : 0;
  const first = page * PAGE_WIDTH;
  const width = Math.min(PAGE_WIDTH, wholeWidth - first);
  const onPage = <T>(all: readonly T[]) => all.slice(first, first + PAGE_WIDTH);
  const value = ({ values, words }: PackedColumn, i: number) =>
    Number.isNaN(values[i]) ? "—" : (words?.get(at(values, i)) ?? format.editable(at(values, i)));

  function row({ line, cells, index }: Excerpt["rows"][number], n: number) {
    const i = table?.lines.indexOf(line) ?? -1;
    const isOut = skip.includes(line);
    const isRead = table ? i >= 0 : !isOut && line !== header;
    const use = (on: boolean) => reread({ skip: on ? skip.filter((other) => other !== line) : [...skip, line] });
    const mark = () => reread({ header: line === header ? false : line, skip: skip.filter((other) => other !== line) });
    const content = !table
      ? Array.from({ length: width }, (_, c) => html`<td>${cells[first + c]}</td>`)
      : isRead
        ? onPage(table.columns).map((column) => html`<td>${value(column, i)}</td>`)
        : html`<td colspan=${width}>${onPage(cells).filter(Boolean).join(" · ")}</td>`;
    const follows = index === (excerpt.rows[n - 1]?.index ?? -1) + 1;
    return html`
      ${follows ? nothing : html`<tr class="gap"><td colspan=${width + 3}>⋮</td></tr>`}
      <tr class=${line === preview.faultyLine ? "faulty" : line === header ? "header" : isRead ? "" : "unread"}>
        <td>${isRead || isOut ? html`<input type="checkbox" aria-label=${text.useLine(line)} .checked=${live(!isOut)} @change=${() => use(isOut)} />` : nothing}</td>
        <td>${follows && index === n ? html`<input type="checkbox" aria-label=${text.headerLine(line)} .checked=${live(line === header)} @change=${mark} />` : nothing}</td>
        <th scope="row">${line}</th>${content}
      </tr>`;
  }

  const names = table
    ? onPage(table.columns).map(
        ({ name, words }, c) =>
          html`<th scope="col">${words ? name : checkbox(name, features.includes(first + c), (on) => preview.tick(first + c, on))}</th>`,
      )
    : html`<td colspan=${width}></td>`;
  const turner = select(text.columns, Object.fromEntries(pages.entries()), String(page), (n) =>
    preview.turnTo(Number(n)),
  );
  return html`${pages.length > 1 ? turner : nothing}<div class="table rows" tabindex="0" role="group" aria-label=${text.preview}><table aria-label=${text.preview}>
    <thead><tr><th scope="col">${text.useRow}</th><th scope="col">${text.header}</th><th scope="col">${options.transpose ? text.fileColumn : text.line}</th>${names}</tr></thead>
    <tbody>${excerpt.rows.map(row)}</tbody>
  </table></div>`;
}
