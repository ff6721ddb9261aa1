import { at } from "../../base/lists.ts";
import { toneClass } from "../../base/palette.ts";

export const tex = String.raw;

/** TeX in the colour of component or class j. */
export const toned = (j: number, content: string) => tex`\htmlClass{${toneClass(j)}}{${content}}`;

/** The indices of the few values that matter most, in their own order. A formula has no room for more. */
export function leading(values: readonly number[], count = 3): number[] {
  const byValue = [...values.keys()].sort((a, b) => at(values, b) - at(values, a));
  return byValue.slice(0, count).sort((a, b) => a - b);
}

/** A reader's own word, cut short, as TeX that can only ever be text. */
export function texText(word: string): string {
  const letters = [...word];
  const safe = letters
    .slice(0, 12)
    .map((letter) => (/[A-Za-z0-9]/.test(letter) ? letter : tex`{\char${letter.codePointAt(0)}}`));
  return tex`\text{${safe.join("")}${letters.length > 12 ? "…" : ""}}`;
}
