import type { Span } from "./document.ts";

// marked recurses once for each level of nesting, and some of its patterns take time by the square of a paragraph's
// length. No writer comes near these limits.

const MOST_CHARACTERS = 20_000;
const MOST_MARKS = 600;
const MOST_CELLS = 10_000;
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){12}|^[ \t]{60,}(?:>|[-+*\d])/m;

/** A table gives every row as many cells as its longest. */
function cellsOf(paragraph: string): number {
  const rows = paragraph.split("\n");
  return rows.length * Math.max(...rows.map((row) => row.split("|").length - 1));
}

const isTangled = (paragraph: string) =>
  paragraph.length > MOST_CHARACTERS ||
  (paragraph.match(/[*_~[<]/g)?.length ?? 0) > MOST_MARKS ||
  cellsOf(paragraph) > MOST_CELLS ||
  TOO_DEEP.test(paragraph);

/** The source with each paragraph that is too long or too deep blanked out. Lines and offsets stay, and so do fences. */
export function withoutTangles(source: string): { text: string; tangles: Span[] } {
  const tangles: Span[] = [];
  const text = source.replace(/(?:^(?!`{3,9}[\w .-]{0,99}$)[ \t]*\S.*\n?)+/gm, (paragraph, from: number) => {
    if (!isTangled(paragraph)) return paragraph;
    tangles.push({ line: source.slice(0, from).split("\n").length, from, to: from + paragraph.length });
    return paragraph.replace(/./g, " ");
  });
  return { text, tangles };
}
