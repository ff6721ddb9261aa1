import { html } from "lit";
import { formula } from "./formula.ts";

/** Our own text with $TeX$ and *emphasis* in it. Never give this anything that a reader wrote. */
export function prose(text: string) {
  return text.split(/(\$[^$]+\$|\*[^*]+\*)/).map((part) => {
    if (part.startsWith("$")) return formula(part.slice(1, -1));
    return part.startsWith("*") ? html`<em>${part.slice(1, -1)}</em>` : part;
  });
}
