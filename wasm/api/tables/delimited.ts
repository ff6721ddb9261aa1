import { closeGaps, placeByPosition } from "./aligned.ts";
import { isNumber, SHEET_ERROR } from "./cells.ts";
import { type Cells, Grid } from "./grid.ts";
import { isUnit } from "./header.ts";
import { locate, SAMPLE_ROWS, span } from "./layout.ts";
import { readList } from "./lists.ts";
import type { Decimal } from "./plain.ts";
import { isSpaces, split, splitFirst } from "./split.ts";
import { type Cell, type ReadOptions, type Row, TableError } from "./table.ts";

// Finding what separates the cells of a text. Papa Parse's own guess would split `1,5;2,5` on the commas.

/** In order of preference. A `gap` is two spaces or more, which lets a name have a space in it. */
const SEPARATORS = ["\t", ";", ",", "|", "spaces", "gap", "none"];

/** A header may begin with a column called "#", and a quoted cell may have a line that does. */
const COMMENT_OR_QUOTED = new RegExp(String.raw`(^|\n) *(?!${SHEET_ERROR})#(?![,;\t]\S)[^\n]*|"[^"]*"`, "g");

/** The lines that Markdown and databases draw across a table, or round it. */
const RULE = /^(?=[+|: ]*(--|==|──))[-=+|: ─┼]{3,}$|^```\w*$/gm;
/** Every rule has this, which is far quicker to look for. */
const SIGN_OF_RULE = /[-=+|: ─┼`][-=+|: ─┼`][-=+|: ─┼`]/;

const SAMPLE_CHARACTERS = 2 ** 18;

/** How well a separator explains a file: the digits it puts into numbers, then the rows it leaves uneven. */
function scoreSeparator(sample: string, separator: string) {
  const rows = splitFirst(sample, separator, SAMPLE_ROWS);
  if (rows.length === 0) return undefined;
  const { header, first, width } = locate(rows, isSpaces(separator));
  if (width < 2 && separator !== "none") return undefined;

  const body = rows.slice(first);
  const lines = sample.split("\n", rows.at(-1)?.line);
  const raw = (row: Row) => lines[row.line - 1] ?? "";
  // Unquoted whole numbers with two or more commas are a row, not one number with its thousands grouped.
  const numbers = body.flatMap((row) =>
    separator === "none" && /^[^",.]*(,[^",.]*){2}/.test(raw(row)) ? [] : row.cells.filter(isNumber),
  );
  const digits = numbers.join("").replace(/\D/g, "").length;

  const isUneven = (row: Row) =>
    separator === "none"
      ? /[,;\t]/.test(raw(row).replace(/"[^"]*"/g, "")) && !isNumber(row.cells[0] ?? "")
      : row.cells.length < width || span(row) > width;
  const nearest = header ?? rows[first - 1];
  const zeroLed = isSpaces(separator) && numbers.some((cell) => /^0\d\d/.test(String(cell)));
  // In a single column, "Length, cm" is one name, unless the numbers too have a space after their commas.
  const proseHeader = separator === "none" && nearest && /^[^,]+, [^,]+$/.test(raw(nearest)) && numbers.length > 0;
  // "Velocity (km/s)" and "Velocity, km/s" are one name too, though "v s" are two.
  const [name = "", unit = ""] = header?.cells.map(String) ?? [];
  const cutName =
    isSpaces(separator) && width === 2 && (name.endsWith(",") || (unit.length > 1 && isUnit(unit) && !isUnit(name)));
  const uneven =
    [...(nearest && !proseHeader ? [nearest] : []), ...body].filter(isUneven).length +
    Number(zeroLed) +
    Number(cutName);
  return { separator, digits, uneven, header, body };
}

type SeparatorScore = NonNullable<ReturnType<typeof scoreSeparator>>;

/** Whether some line, taken as one cell, is of a kind. A plain number never is. */
function someLine(text: string, holds: (cell: string, line: number) => boolean): boolean {
  const rows = split(text, "none");
  return rows.some((i) => {
    const meaning = rows.meaning(i, 0);
    return meaning !== undefined && holds(meaning.cell, rows.line(i));
  });
}

function chooseSeparator(text: string, decimal: Decimal | undefined): string {
  const sample =
    text.length > SAMPLE_CHARACTERS
      ? text.slice(0, text.lastIndexOf("\n", SAMPLE_CHARACTERS) + 1 || SAMPLE_CHARACTERS)
      : text;
  const unquoted = sample.replace(/"[^"]*"/g, '""');
  const occurs = (separator: string) =>
    separator === "none" || unquoted.includes(isSpaces(separator) ? " " : separator);
  const readings = SEPARATORS.filter(occurs).flatMap((separator) => scoreSeparator(sample, separator) ?? []);
  // With no numbers to go by, words with spaces between them are one cell.
  const plausible = readings.filter(({ separator, digits }) => digits > 0 || !isSpaces(separator));
  const [best, ...others] = plausible.toSorted((a, b) => b.digits - a.digits || a.uneven - b.uneven);
  const single = others.find(
    ({ separator, digits, uneven }) => separator === "none" && digits === best?.digits && uneven === best.uneven,
  );
  if (!best || best.digits === 0 || !single) return best?.separator ?? "none";
  if (best.separator === "spaces") checkSpacedThousands(text, best, single);
  const example = single.body.find(({ cells }) => String(cells[0]).includes(","));
  if (best.separator !== "," || !example) return best.separator;

  // Both readings must fit the whole file, and not only its beginning.
  const isSingle = (cell: string) => !/\..*,.*\.|,.*\./.test(cell) && (isNumber(cell) || !/^[\d.]+,/.test(cell));
  if (someLine(text, (cell) => !isSingle(cell))) return ",";
  if (decimal) return decimal === "," ? "none" : ",";
  const cell = String(example.cells[0]);
  throw new TableError(
    "decimal",
    `"${cell}" on line ${example.line} is either one number with a decimal comma, or two columns separated by a comma. Set decimal to "," for the first or "." for the second.`,
    { line: example.line, cell },
  );
}

/** 9 172 may be one number. It is two under symbols such as x y, or with no header where all have three digits. */
function checkSpacedThousands(text: string, spaced: SeparatorScore, single: SeparatorScore): void {
  const isSymbol = (cell: Cell) => /^\p{L}[\d₀-₉]?$/u.test(String(cell));
  const hasThreeDigits = ({ cells }: Row) => cells.every((cell) => /^\d{3}\b/.test(String(cell)));
  if (spaced.header ? spaced.header.cells.every(isSymbol) : spaced.body.every(hasThreeDigits)) return;
  const { line, cells } = single.body[0] as Row;
  if (someLine(text, (cell, at) => at > line && !isNumber(cell) && /\d \d/.test(cell))) return;
  throw new TableError(
    "separator",
    `"${cells[0]}" on line ${line} is either one number with its thousands spaced, or several columns. Set separator to "none" for the first or "spaces" for the second.`,
    { line, cell: String(cells[0]) },
  );
}

/** Comments are blanked and not removed, so that lines keep their numbers. */
function withoutComments(text: string): string {
  let last = -1;
  for (let at = text.indexOf("#"); at >= 0; at = text.indexOf("#", at + 1)) last = at;
  if (last < 0) return text;
  // Most are at the top. The search ends with the line that may close a quotation round the last.
  const end = text.indexOf("\n", Math.max(last, text.indexOf('"', last))) + 1 || text.length;
  return text.slice(0, end).replace(COMMENT_OR_QUOTED, (found, start) => start ?? found) + text.slice(end);
}

export function readDelimited(source: string, options: ReadOptions): Cells {
  const unmarked = source.replace(/^\ufeff+/, "");
  const unified = unmarked.includes("\r") ? unmarked.replace(/\r+\n?/g, "\n") : unmarked;
  const declared = /^"?sep=(.)"?[^\n]*/i.exec(unified);
  const whole = unified.slice(declared?.[0].length);
  const uncommented = withoutComments(whole);
  const hasComments = uncommented.length < whole.length;
  const ruled = options.comments === false ? whole : uncommented;
  const text = SIGN_OF_RULE.test(ruled) ? ruled.replace(RULE, "") : ruled;

  const given = options.separator?.replace("tab", "\t") ?? (declared?.[1] === '"' ? undefined : declared?.[1]);
  const list = given ? undefined : readList(text, options.decimal);
  if (list) return { rows: Grid.of(list), separator: "list", hasComments };
  const separator = given ?? chooseSeparator(text, options.decimal);
  const rows = split(text, separator, options.transpose);
  const aligned = isSpaces(separator) && rows.length > 0;
  return {
    rows: aligned ? placeByPosition(rows, text, locate(rows.rows(0, SAMPLE_ROWS), true).width) : closeGaps(rows),
    separator,
    hasComments,
  };
}
