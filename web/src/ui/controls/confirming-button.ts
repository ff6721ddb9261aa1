import { html } from "lit";

/** A button for what cannot be undone. The first press only changes its label to `question`. */
export function confirmingButton(label: string, question: string, action: () => void) {
  const ask = (button: Element, asking: boolean) => {
    const [first, second] = button.querySelectorAll("span");
    first?.toggleAttribute("hidden", asking);
    second?.toggleAttribute("hidden", !asking);
  };
  const press = ({ currentTarget, detail }: MouseEvent) => {
    const button = currentTarget as Element;
    const asked = button.firstElementChild?.hasAttribute("hidden");
    // A double click is one press.
    if (asked && detail === 2) return;
    ask(button, !asked);
    if (asked) action();
  };
  return html`<button type="button" @click=${press} @blur=${({ target }: Event) => ask(target as Element, false)}><span>${label}</span><span hidden>${question}</span></button>`;
}
