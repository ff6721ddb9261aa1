/** FNV-1a. Variants depend on it, so it never changes. */
export function hash(text: string): number {
  return (
    [...text].reduce((value, letter) => Math.imul(value ^ (letter.codePointAt(0) ?? 0), 16777619), 2166136261) >>> 0
  );
}
