import katex, { type KatexOptions } from "katex";
import main from "katex/dist/fonts/KaTeX_Main-Regular.woff2?url";
import italic from "katex/dist/fonts/KaTeX_Math-Italic.woff2?url";
import size1 from "katex/dist/fonts/KaTeX_Size1-Regular.woff2?url";
import size2 from "katex/dist/fonts/KaTeX_Size2-Regular.woff2?url";
import katexCss from "katex/dist/katex.min.css?raw";
import { noChange, unsafeCSS } from "lit";
import { Directive, directive } from "lit/directive.js";
import { assetBytes } from "#api/assets.ts";

/** A shadow root cannot declare fonts, so those rules go, and loadFonts() adds the few that we use. */
export const formulaStyles = unsafeCSS(katexCss.replace(/@font-face\{[^}]*\}/g, ""));

const FONTS = [
  ["KaTeX_Main", main, "normal"],
  ["KaTeX_Math", italic, "italic"],
  ["KaTeX_Size1", size1, "normal"],
  ["KaTeX_Size2", size2, "normal"],
] as const;

let fontsAsked = false;

export function loadFonts(): void {
  if (fontsAsked) return;
  fontsAsked = true;
  // A file is fetched only when a formula first needs it. A strict policy would refuse a data URL, but not its bytes.
  for (const [family, url, style] of FONTS) {
    const source = url.startsWith("data:") ? assetBytes(url) : Promise.resolve(`url("${url}")`);
    source.then((font) => document.fonts.add(new FontFace(family, font, { style })));
  }
}

/** What `katex.render` does inside. That refuses to run on a host page with no doctype, and this does not. */
const typeset = (katex as unknown as { __renderToDomTree(tex: string, options: KatexOptions): { toNode(): Node } })
  .__renderToDomTree;

class Formula extends Directive {
  #tex?: string;

  render(tex: string) {
    if (tex === this.#tex) return noChange;
    this.#tex = tex;
    return typeset(tex, {
      strict: "ignore",
      throwOnError: false,
      trust: ({ command }) => command === "\\htmlClass",
    }).toNode();
  }
}

/** Typesets TeX, with MathML beside it for screen readers. */
export const formula = directive(Formula);
