import { html, nothing } from "lit";
import type { Plot } from "./marks.ts";
import { glyph, toneClass } from "../base/palette.ts";

/** The line under a plot. A lone labelled mark needs no key, since an axis names it. */
export function legend({ marks, classes: all = [], caption, half }: Plot) {
  const labelled = marks.filter((mark) => mark.kind === "line" || mark.kind === "bars").filter(({ label }) => label);
  const keys = [...new Map(labelled.map((mark) => [mark.label, mark])).values()].slice(0, 8);
  // On a line the classes' curves are their key, and beside another plot there is no room.
  const classes = half || labelled.length > 0 ? [] : all.slice(0, 8);
  const entries = [
    ...classes.map((name, y) => html`<b class=${toneClass(y)}>${glyph(y)}</b> ${name}`),
    ...(keys.length > 1 ? keys : []).map(
      (mark) =>
        html`<i class="key ${mark.kind} ${toneClass(mark.tone)} ${"dashed" in mark && mark.dashed ? "dashed" : ""}"></i>${mark.label}`,
    ),
    ...(caption ? [caption] : []),
  ];
  return entries.length > 0
    ? html`<p class="legend">${entries.map((entry) => html`<span>${entry}</span>`)}</p>`
    : nothing;
}
