import { html, nothing, svg } from "lit";
import { at } from "../../base/lists.ts";
import { toneClass } from "../../base/palette.ts";
import type { Language } from "../../base/text/index.ts";
import type { Choice, PackedColumn, PackedTable } from "../files/columns.ts";
import { fileWords } from "../files/words.ts";

const MOST_DOTS = 400;
const [LEFT, RIGHT, TOP, BOTTOM] = [8, 312, 8, 112];

/** A column over the complete rows, with the rows at which it is least and greatest. */
function axisOf({ name, values }: PackedColumn, rows: Int32Array) {
  const value = (i: number) => at(values, i);
  let least = at(rows, 0);
  let greatest = least;
  for (let n = 1; n < rows.length; n++) {
    const i = rows[n] as number;
    if ((values[i] as number) < (values[least] as number)) least = i;
    if ((values[i] as number) > (values[greatest] as number)) greatest = i;
  }
  const ends = [least, greatest];
  const [low = 0, high = 0] = ends.map(value);
  return { name, ends, low, high, share: (i: number) => (high > low ? (value(i) - low) / (high - low) : 0.5) };
}

/** The first two ticked columns, or one against the order of the rows. A misread number stands far from the rest. */
export function previewPlot({ columns }: PackedTable, choice: Choice, rows: Int32Array, language: Language) {
  const { format, text: common } = language;
  const text = fileWords(common).import;
  const [x, y] = choice.features
    .slice(0, 2)
    .map((c) => (rows.length > 0 ? axisOf(columns[c] as PackedColumn, rows) : undefined));
  if (!x) return nothing;
  const label = columns[choice.label ?? -1]?.values;
  // Steps of the golden ratio fall in with no period that the rows may have.
  const some =
    rows.length <= MOST_DOTS
      ? rows
      : Array.from({ length: MOST_DOTS }, (_, n) => at(rows, Math.floor(((n * 0.618034) % 1) * rows.length)));
  const shown = [...new Set([...some, ...x.ends, ...(y?.ends ?? [])])];
  const classes = [...new Set(shown.map((i) => label?.[i]))];
  const dot = (i: number) => {
    const up = y?.share(i) ?? 1 - i / Math.max(1, Number(rows.at(-1)));
    return svg`<circle class=${toneClass(label ? classes.indexOf(label[i]) : "muted")} cx=${LEFT + (RIGHT - LEFT) * x.share(i)} cy=${BOTTOM - (BOTTOM - TOP) * up} r="2.5" />`;
  };
  const extent = (axis: typeof x) => text.extent(axis.name, format.number(axis.low), format.number(axis.high));
  const caption = [
    `${common.data.xAxis}: ${extent(x)}.`,
    y ? `${common.data.yAxis}: ${extent(y)}.` : text.inOrder,
    shown.length < rows.length ? text.someDrawn : "",
  ].join(" ");
  return html`<figure class="sketch">
    <svg viewBox="0 0 320 120" role="img" aria-label=${text.plot}>${shown.map(dot)}</svg>
    <figcaption class="help">${caption}</figcaption>
  </figure>`;
}
