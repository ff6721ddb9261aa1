const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A number as people type it: `0.5`, `0,5`, `1/3`, `−2` or `1e-3`. NaN if it is none of these. */
export function readNumber(text: string): number {
  const parts = text
    .replaceAll("−", "-")
    .replaceAll(",", ".")
    .split("/")
    .map((part) => part.trim());
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return Number.NaN;
  const value = Number(parts[0]) / Number(parts[1] ?? 1);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** Drops digits that a hand on a slider or a handle cannot have meant. */
export function tidy(value: number, resolution = Math.abs(value) / 100): number {
  if (resolution === 0) return value;
  const exponent = Math.floor(Math.log10(resolution));
  return Number(`${Math.round(value / 10 ** exponent)}e${exponent}`) || 0;
}
