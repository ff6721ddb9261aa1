import { html, nothing } from "lit";
import { glyph, SERIES_COUNT, toneClass } from "../base/palette.ts";
import type { Patch } from "../base/settings/fields.ts";
import type { NumberFormat } from "../base/text/number-format.ts";
import { kindOf } from "./marks/index.ts";
import type { Scale } from "./marks/kind.ts";
import type { Plot } from "./plot.ts";

/** So many characters fit under a step. */
const ROOM = 6;

/** Each step has its level under its left edge, or every other if they are long. The style is set as a property, which a strict CSP allows. */
function colourScale({ label, steps }: Scale, format: NumberFormat) {
  const levels = steps.map(({ level }) => format.number(level));
  const isCrowded = levels.some((level) => level.length > ROOM);
  return html`<span class="scale"><span>${steps.length > 0 ? label : `${label} = 0`}</span>${steps.map(
    ({ opacity }, n) =>
      html`<span class="band"><i class="key tone-shade" .style=${`opacity: ${opacity}`}></i><small>${isCrowded && n % 2 === 0 ? nothing : levels[n]}</small></span>`,
  )}</span>`;
}

/** The line under a plot. A lone labelled mark needs no key, since an axis names it. */
export function legend(
  { marks, classes: all = [], caption, half, action }: Plot,
  format: NumberFormat,
  change: (patch: Patch) => void,
) {
  const labelled = marks.flatMap((mark) => kindOf(mark).key?.(mark) ?? []);
  const keys = [...new Map(labelled.map((key) => [key.label, key])).values()].slice(0, 8);
  // On a line the classes' curves are their key, and beside another plot there is no room.
  const classes = half || labelled.length > 0 ? [] : all.slice(0, SERIES_COUNT);
  const entries = [
    ...marks.flatMap((mark) => kindOf(mark).scale?.(mark) ?? []).map((scale) => colourScale(scale, format)),
    ...classes.map((name, y) => html`<b class=${toneClass(y)}>${glyph(y)}</b> ${name}`),
    ...(keys.length > 1 ? keys : []).map(
      ({ label, tone, look, opacity = 1 }) =>
        html`<i class="key ${look} ${toneClass(tone)}" .style=${`opacity: ${opacity}`}></i>${label}`,
    ),
    ...(caption ? [caption] : []),
    ...(action
      ? [html`<button type="button" class="link" @click=${() => change(action.patch)}>${action.label}</button>`]
      : []),
  ];
  return entries.length > 0
    ? html`<p class="legend">${entries.map((entry) => html`<span>${entry}</span>`)}</p>`
    : nothing;
}
