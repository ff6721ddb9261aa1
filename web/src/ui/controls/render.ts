import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { toneClass } from "../../base/palette.ts";
import type { Patch } from "../../base/settings/fields.ts";
import type { Choice, Control, Numbers, Ticks, Toggle } from "./control.ts";
import { gradually } from "./gradually.ts";
import { type Host, settingBox } from "./number-box.ts";
import { slider } from "./slider.ts";

type Setter<T> = (value: T) => Patch;

function setter<T extends Patch[string]>(control: { name: string; change?(value: T): Patch }): Setter<T> {
  return (value) => control.change?.(value) ?? { [control.name]: value };
}

export function select(label: string, options: Record<string, string>, value: string, choose: (value: string) => void) {
  return html`<label class="row"><span>${label}</span>
    <select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${Object.entries(options).map(([name, text]) => html`<option value=${name} .selected=${live(name === value)}>${text}</option>`)}
    </select></label>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void) {
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(checked)} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} />
    <span>${label}</span></label>`;
}

const choice = (host: Host, control: Choice) =>
  select(control.label, control.options, control.value, (value) => host.change(setter(control)(value)));

const toggle = (host: Host, control: Toggle) =>
  checkbox(control.label, control.value, (on) => host.change(setter(control)(on)));

function ticks(host: Host, control: Ticks) {
  const names = Object.keys(control.options);
  const set = (name: string, on: boolean) =>
    setter(control)(names.filter((other) => (other === name ? on : control.value.includes(other))));
  return html`<fieldset><legend>${control.label}</legend>
    ${Object.entries(control.options).map(([name, label]) => checkbox(label, control.value.includes(name), (on) => host.change(set(name, on))))}
  </fieldset>`;
}

function numbers(host: Host, control: Numbers) {
  const { value: rows, rowNames, label, columns = 3 } = control;
  const set = (r: number, c: number) => (value: number) =>
    setter(control)(rows.with(r, (rows[r] as number[]).with(c, value)));
  const name = (r: number, c: number) => [label, rowNames[r], ...(rows[r]?.length === 1 ? [] : [c + 1])].join(", ");
  return html`<fieldset><legend>${label}</legend>
    ${gradually(
      rows.map(
        (row, r) => html`<div class="numbers"><var class=${toneClass(r)}>${rowNames[r]}</var>
        <div class="columns-${Math.min(columns, row.length)}">${row.map((value, c) => settingBox(host, name(r, c), value, set(r, c)))}</div></div>`,
      ),
    )}
  </fieldset>`;
}

function body(host: Host, control: Control) {
  switch (control.kind) {
    case "slider":
      return slider(host, control, setter(control));
    case "choice":
      return choice(host, control);
    case "toggle":
      return toggle(host, control);
    case "ticks":
      return ticks(host, control);
    case "numbers":
      return numbers(host, control);
    case "button":
      return html`<button type="button" @click=${() => host.change(control.patch)}>${control.label}</button>`;
  }
}

export function renderControls(host: Host, controls: readonly Control[]) {
  return repeat(
    controls,
    ({ name, label }) => `${name} ${label}`,
    (control) =>
      html`<div class="control ${control.kind} ${host.outline(control.name)}">${body(host, control)}${control.help ? html`<p class="help">${control.help}</p>` : nothing}</div>`,
  );
}
