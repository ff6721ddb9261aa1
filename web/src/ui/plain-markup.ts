import { render } from "lit";

/** A template for a page that has none of our styles or fonts. Its formulas are MathML alone. */
export function plainElement(template: unknown): HTMLElement {
  const holder = document.createElement("div");
  render(template, holder);
  for (const drawn of holder.querySelectorAll(".katex-html")) drawn.remove();
  return holder;
}

/** The same as HTML, less the comments by which Lit finds its places. The browser escapes all its text. */
export const plainMarkup = (template: unknown) =>
  plainElement(template).innerHTML.replace(/<!--(\?lit\$\d+\$)?-->/g, "");
