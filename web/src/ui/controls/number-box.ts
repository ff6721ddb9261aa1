import { html } from "lit";
import type { Patch } from "../../base/settings/fields.ts";
import { readNumber } from "../../base/settings/numbers.ts";
import type { Language } from "../../base/text/index.ts";
import type { SettingHost } from "./control.ts";

export const digitsShown = (value: number) => (Math.abs(value) < 1 ? 4 : 6);

/** A text box for a number. It takes `1/3` and `0,5`. `take` may refuse a number by returning the reason. */
export function numberBox(
  { text, format }: Language,
  name: string,
  value: number,
  take: (value: number) => string | undefined,
) {
  const commit = ({ target }: Event) => {
    const box = target as HTMLInputElement;
    const typed = readNumber(box.value);
    box.setCustomValidity((Number.isNaN(typed) ? text.numberBox.notANumber : take(typed)) ?? "");
    box.reportValidity();
  };
  const shown = format.editable(value, digitsShown(value));
  // Leaving a box that holds a refused entry puts the value in use back.
  const restore = ({ target }: Event) => {
    const box = target as HTMLInputElement;
    box.setCustomValidity("");
    box.value = shown;
  };
  const forgive = ({ target }: Event) => (target as HTMLInputElement).setCustomValidity("");
  return html`<input class="number" type="text" autocomplete="off" spellcheck="false" aria-label=${name}
    .value=${shown} @change=${commit} @input=${forgive} @focusout=${restore} />`;
}

/** A number box for a setting. */
export function settingBox(host: SettingHost, name: string, value: number, patchOf: (value: number) => Patch) {
  return numberBox(host.language, name, value, (typed) => {
    const objection = host.objection(patchOf(typed));
    if (!objection) host.change(patchOf(typed));
    return objection;
  });
}
