import { html } from "lit";

interface Choosing {
  accept: string;
  multiple?: boolean;
  primary?: boolean;
}

/** A button that asks for files. The same file can be chosen again. */
export function fileButton(label: string, { accept, multiple, primary }: Choosing, take: (files: File[]) => void) {
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    take(files);
  };
  const ask = ({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class=${primary ? "primary" : ""} @click=${ask}>${label}</button><input type="file" hidden accept=${accept} ?multiple=${multiple} @change=${chosen} />`;
}
