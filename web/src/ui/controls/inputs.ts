import { html } from "lit";
import { live } from "lit/directives/live.js";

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
