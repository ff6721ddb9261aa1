import { type Decimal, NOT_PLAIN, plainNumberIn, readPlain } from "./plain.ts";
import type { Cell } from "./table.ts";

// What a single cell can mean. Which meaning it has is decided for its whole column.

/** What a spreadsheet shows where a formula failed. It is a missing cell, and no comment. */
export const SHEET_ERROR = "#(?:N/A|Н/Д|[A-ZА-Я/0]+[!?])";

const MISSING = new RegExp(String.raw`^(|na|n/a|nan|null|\?|[-−–—]|${SHEET_ERROR})$`, "i");
/** In a column of text the other markers are labels, such as the class − or the metal Na. */
const MISSING_TEXT = new RegExp(String.raw`^(|NA|[Nn]/[Aa]|\?|${SHEET_ERROR})$`);
const GAP = String.raw`[ \u00a0\u2009\u202f'’]`;

/** Thousands are grouped by gaps or by the other mark; with commas, also in the Indian way. */
function pattern(decimal: string, grouped: string): RegExp {
  const whole = String.raw`(\d+|[1-9]\d{0,2}(${GAP}\d{3})+|${grouped})`;
  return new RegExp(String.raw`^[+−–-]?(${whole}(${decimal}\d*)?|${decimal}\d+)(e[+−-]?\d+)?(${GAP}?%)?$`, "i");
}

const PATTERNS = {
  ".": pattern("\\.", String.raw`[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3}`),
  ",": pattern(",", String.raw`[1-9]\d{0,2}(\.\d{3})+`),
};

export const isMissing = (cell: Cell | undefined) =>
  cell === undefined || (typeof cell === "string" && cell.length < 10 && MISSING.test(cell));

export const isMissingText = (cell: Cell | undefined) => isMissing(cell) && MISSING_TEXT.test(String(cell ?? ""));

/** The cell's number if this is its decimal mark; otherwise NaN. */
export function numberIn(cell: Cell, decimal: Decimal): number {
  if (typeof cell === "number") return cell;
  const plain = readPlain(cell);
  if (plain.form !== NOT_PLAIN) return plainNumberIn(plain.form, plain.value, decimal);
  // East Asian keyboards type digits and signs at full width.
  if (!/[\d０-９]/.test(cell)) return Number.NaN;
  const text = cell.replace(/[＋-９]/g, (wide) => wide.normalize("NFKC"));
  if (!PATTERNS[decimal].test(text)) return Number.NaN;
  const value = Number(text.replace(/[^\de+-]/gi, (mark) => (mark === decimal ? "." : "−–".includes(mark) ? "-" : "")));
  return Number.isFinite(value) ? value : Number.NaN;
}

export const isNumber = (cell: Cell) => !Number.isNaN(numberIn(cell, ".")) || !Number.isNaN(numberIn(cell, ","));

/** What could name a column, as Na could, though among numbers it is a missing cell. */
export const isWord = (cell: Cell | undefined) => cell === "Na" || (!isMissing(cell) && !isNumber(cell as Cell));

/** Such as <0.5, 1.2x, inf or n.d. */
export const isBrokenNumber = (text: string) =>
  /^([<>~≈≤≥(] ?[-−]?\d|[-−]?\d+[.,]\d|[-−]?inf$|n\.[da]\.?$)/i.test(text);

/** Text that a spreadsheet would run as a formula, or that would not be read back as this same text. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return /^[=+\-@#"\s\ufeff]|\s$|^sep=/i.test(bare) || isMissing(bare) || isNumber(bare) || isBrokenNumber(bare);
}

/** An apostrophe before such text is the spreadsheets' own sign that it is text. */
export const guard = (text: string) => (needsGuard(text) ? `'${text}` : text);

export const unguard = (text: string) => (text.startsWith("'") && needsGuard(text) ? text.slice(1) : text);
