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

/** With a macro of its own, or a count of columns, a short formula could be made to run for minutes. */
const REFUSED = /\\(?:[gex]?def|(?:future)?let|(?:re)?newcommand|providecommand)(?![a-zA-Z])|align(?:ed)?at/;

/** In a line, KaTeX knows these only by other names. */
const inLine = (tex: string) =>
  tex.replace(/(?<=\\(?:begin|end)\{)(align|gather|equation)\*?(?=\})/g, (_, name) =>
    name === "align" ? "aligned" : "gathered",
  );

/** KaTeX writes into its macros, so each formula gets a copy. */
function markupOf(tex: string, throwOnError = false): string {
  if (REFUSED.test(tex)) throw new Error(REFUSED.exec(tex)?.[0]);
  const options = { ...TEX_OPTIONS, throwOnError, macros: { ...TEX_OPTIONS.macros } };
  return katex.renderToString(keepingTermsWhole(inLine(tex)), options);
}

/** Why a formula cannot be typeset, in KaTeX's words, if it cannot. */
export function faultOfTex(tex: string): string | undefined {
  try {
    markupOf(tex, true);
  } catch (error) {
    return error instanceof katex.ParseError ? error.rawMessage : (error as Error).message;
  }
}

/**
 * `katex.render` refuses a host page that has no doctype, so this starts from KaTeX's markup. A strict policy refuses
 * the `style` attributes in that, but lets a script set the same styles.
 */
function typeset(tex: string): Node {
  const template = document.createElement("template");
  try {
    template.innerHTML = markupOf(tex).replaceAll(' style="', ' data-style="');
  } catch {
    // KaTeX marks bad TeX in red, but throws at TeX that is too deep for the stack.
    return document.createTextNode(tex);
  }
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
