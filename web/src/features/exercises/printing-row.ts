import { html } from "lit";
import type { Language } from "../../base/text/index.ts";
import { numberBox } from "../../ui/controls/number-box.ts";

const MOST_PRINTED = 200;

let printed = 30;

/** How many variants to print, and the button that does it. */
export function printingRow(language: Language, redraw: () => void, print: (count: number) => void) {
  const text = language.text.study.exercises;
  const setCount = (count: number) => {
    if (!Number.isInteger(count) || count < 1 || count > MOST_PRINTED)
      return language.text.errors.setting.whole("1", String(MOST_PRINTED));
    printed = count;
    redraw();
  };
  return html`<div class="actions printing"><span>${text.howMany}</span>${numberBox(language, text.howMany, printed, setCount)}
    <button type="button" @click=${() => print(printed)}>${text.print}</button></div>`;
}
