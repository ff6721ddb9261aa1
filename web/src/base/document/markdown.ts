import { Marked, type Token, type TokenizerExtension } from "marked";
import type { Equation, InlineMath, Reference, Text } from "./document.ts";

// GitHub's Markdown, with TeX and cross-references written as Quarto has them.

function extension<T extends InlineMath | Equation | Reference>(
  name: T["type"],
  level: "block" | "inline",
  [opening, whole]: [RegExp, RegExp],
  fields: (...groups: string[]) => Omit<T, "type" | "raw">,
): TokenizerExtension {
  return {
    name,
    level,
    // To search past the paragraph would take time by the square of the document's length.
    start: (source) => opening.exec(source.split("\n\n", 1).join())?.index,
    tokenizer(source) {
      const [raw, ...groups] = whole.exec(source) ?? [];
      return raw === undefined ? undefined : { type: name, raw, ...fields(...groups) };
    },
  };
}

const marked = new Marked({
  // HTML is plain text here, so a tag that is never closed must not swallow the blocks after it.
  tokenizer: { html: () => undefined, tag: () => undefined },
  extensions: [
    extension<Equation>(
      "equation",
      "block",
      [/\n\$\$/, /^\$\$((?:(?!\n *\n|\n```)[^$])+)\$\$(?: *\{#(eq-[\w-]+)\})? *(?:\n|$)/],
      (tex = "", name) => ({ tex: tex.trim(), name }),
    ),
    // As in Pandoc, a formula has no space inside its dollars, so that "$5 and $6" is text.
    extension<InlineMath>("math", "inline", [/\$/, /^\$(?!\s)([^$]+)(?<!\s)\$/], (tex = "") => ({ tex })),
    extension<Reference>("reference", "inline", [/@(eq|fig)-/, /^@((?:eq|fig)(?:-\w+)+)/], (name = "") => ({ name })),
  ],
});

export const readMarkdown = (source: string): Text => marked.lexer(source);

export const withoutSpaces = (text: Text): Text => text.filter(({ type }) => type !== "space");

/** A title or a caption. One that begins with "1." is no list. */
export const readLine = (source: string): Text => marked.Lexer.lexInline(source.trim(), marked.defaults);

/** The words alone, with formulas as they were written. */
export const plainText = (text: Text): string =>
  text
    .map((token) =>
      "tokens" in token && token.tokens ? plainText(token.tokens) : "text" in token ? token.text : token.raw,
    )
    .join("");

/** Every token, however deep, in the order of reading. */
export function allTokens(text: Text): Token[] {
  const found: Token[] = [];
  marked.walkTokens(text, (token) => void found.push(token));
  return found;
}
