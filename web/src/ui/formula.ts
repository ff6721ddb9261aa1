import katex, { type KatexOptions } from "katex";
import { html, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";
import { toneClass } from "../base/palette.ts";
import { keepingTermsWhole } from "./line-breaks.ts";

/** The colours of the first classes or components, as the plots have them. */
const TONES = ["\\first", "\\second", "\\third"].map((name, j) => [name, `\\htmlClass{${toneClass(j)}}{#1}`]);

export const TEX_OPTIONS: KatexOptions = {
  macros: Object.fromEntries(TONES),
  strict: "ignore",
  throwOnError: false,
  maxSize: 20,
  // Anyone may have written the TeX, so it can add a colour of the palette and nothing else.
  trust: (context) => context.command === "\\htmlClass" && /^tone-\w+$/.test(context.class),
};

/** Each formula gets its own copy of the macros, which `\gdef` would otherwise change for the whole page. */
function markupOf(tex: string): string | undefined {
  try {
    return katex.renderToString(keepingTermsWhole(tex), { ...TEX_OPTIONS, macros: { ...TEX_OPTIONS.macros } });
  } catch {
    // KaTeX reports bad TeX in its markup, but not TeX that is too deep for the stack.
    return undefined;
  }
}

/**
 * `katex.render` refuses a host page that has no doctype, so this starts from KaTeX's markup. A strict policy refuses
 * the `style` attributes in that, but lets a script set the same styles.
 */
function typeset(tex: string): Node {
  const markup = markupOf(tex);
  if (!markup) return document.createTextNode(tex);
  const template = document.createElement("template");
  template.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const element of template.content.querySelectorAll<HTMLElement>("[data-style]"))
    element.style.cssText = element.dataset.style ?? "";
  return template.content;
}

class Formula extends Directive {
  #tex?: string;

  render(tex: string) {
    if (tex === this.#tex) return noChange;
    this.#tex = tex;
    return typeset(tex);
  }
}

/** Typesets TeX, with MathML beside it for screen readers. */
export const formula = directive(Formula);

/** Formulas at full size, each of which starts a new line if it does not fit on the last. */
export const displayed = (list: readonly string[]) =>
  list.map((tex) => html`<div>${formula(`\\displaystyle ${tex}`)}</div>`);
