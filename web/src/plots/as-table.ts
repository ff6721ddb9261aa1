import { html } from "lit";
import type { Language } from "../base/text/index.ts";
import { table } from "../ui/table.ts";
import { kindOf } from "./marks/index.ts";
import type { Plot } from "./plot.ts";

/** A plot in words and numbers. */
export function asTable(plot: Plot, language: Language) {
  const { format } = language;
  const text = language.text.plot;
  const group = (j: number | undefined) => (j === undefined || j < 0 ? "" : (plot.classes?.[j] ?? String(j + 1)));
  const cell = (value?: number) => (value === undefined ? "" : format.number(value));
  const rows = plot.marks
    .flatMap((mark) => kindOf(mark).describe?.(mark, { ...language, group }) ?? [])
    .flatMap(({ name, places }) => places.map(({ x, y, value = "" }) => ({ cells: [name, cell(x), cell(y), value] })));
  const header = [text.what, plot.x.label || "x", plot.y.label, text.value];
  return html`<p>${plot.summary}</p>${table({ caption: text.asTable, header, rows, note: text.thinned })}`;
}
