import { html } from "lit";
import { formula } from "./formula.ts";

/** Our own text with $TeX$ and *emphasis* in it. Never give this anything that a reader wrote. */
export function prose(text: string) {
  return text.split(/(\$[^$]+\$[.,;:?]?|\*[^*]+\*)/).map((part) => {
    // Punctuation goes into the formula before it, or it could start a line alone.
    const [, tex, stop] = part.split("$");
    if (tex) return formula(stop ? `${tex}\\text{${stop}}` : tex);
    return part.startsWith("*") ? html`<em>${part.slice(1, -1)}</em>` : part;
  });
}
