import { html, nothing } from "lit";
import { glyph, toneClass } from "../base/palette.ts";
import { kindOf } from "./marks/index.ts";
import type { Plot } from "./plot.ts";

/** The line under a plot. A lone labelled mark needs no key, since an axis names it. */
export function legend({ marks, classes: all = [], caption, half }: Plot) {
  const labelled = marks.flatMap((mark) => kindOf(mark).key?.(mark) ?? []);
  const keys = [...new Map(labelled.map((key) => [key.label, key])).values()].slice(0, 8);
  // On a line the classes' curves are their key, and beside another plot there is no room.
  const classes = half || labelled.length > 0 ? [] : all.slice(0, 8);
  const entries = [
    ...classes.map((name, y) => html`<b class=${toneClass(y)}>${glyph(y)}</b> ${name}`),
    ...(keys.length > 1 ? keys : []).map(
      ({ label, tone, look }) => html`<i class="key ${look} ${toneClass(tone)}"></i>${label}`,
    ),
    ...(caption ? [caption] : []),
  ];
  return entries.length > 0
    ? html`<p class="legend">${entries.map((entry) => html`<span>${entry}</span>`)}</p>`
    : nothing;
}
