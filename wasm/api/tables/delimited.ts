import Papa from "papaparse";
import { closeGaps, placeByPosition } from "./aligned.ts";
import { type Decimal, isNumber, SHEET_ERROR } from "./cells.ts";
import { isUnit } from "./header.ts";
import { locate, SAMPLE_ROWS, span } from "./layout.ts";
import { readList } from "./lists.ts";
import { type Cell, type Cells, checkSize, MOST_LINES, type ReadOptions, type Row, TableError } from "./table.ts";

// Splitting text into rows. Papa Parse's own guess at the separator would split `1,5;2,5` on the commas.

/** In order of preference. A `gap` is two spaces or more, which lets a name have a space in it. */
const SEPARATORS = ["\t", ";", ",", "|", "spaces", "gap", "none"];

export const isSpaces = (separator?: string) => separator === "spaces" || separator === "gap";

/** A header may begin with a column called "#", and a quoted cell may have a line that does. */
const COMMENT_OR_QUOTED = new RegExp(String.raw`(^|\n) *(?!${SHEET_ERROR})#(?![,;\t]\S)[^\n]*|"[^"]*"`, "g");

/** The lines that Markdown and databases draw across a table, or round it. */
const RULE = /^(?=[+|: ]*(--|==|──))[-=+|: ─┼]{3,}$|^```\w*$/gm;

const SAMPLE_CHARACTERS = 2 ** 18;

/** Papa Parse leaves the quotes on a cell that has a space before them. */
const tidyCell = (cell: string) => {
  if (cell.startsWith("'")) return cell; // Guarded text is exactly what it is.
  const trimmed = cell.trim();
  return /^\s+"[^"]*"\s*$/.test(cell) ? trimmed.slice(1, -1) : trimmed;
};

/** Makes runs of spaces outside quotes into single tabs. */
function tabulate(text: string, separator: string): string {
  const runs = separator === "gap" ? /"[^"\n]*"|[ \t]{2,}|\t/g : /"[^"\n]*"|[ \t]+/g;
  return text.replace(/^[ \t]+/gm, "").replace(runs, (found) => (found.startsWith('"') ? found : "\t"));
}

/** The rows that are not empty. With `limit`, only the first few, and whatever is wrong with them is let pass. */
function split(source: string, separator: string, limit?: number, transposed = false): Row[] {
  const text = isSpaces(separator) ? tabulate(source, separator) : source;
  const rows: Row[] = [];
  let line = 1;
  let counted = 0;
  let began = 0;
  Papa.parse<string[]>(text, {
    delimiter: isSpaces(separator) ? "\t" : separator === "none" ? "\0" : separator,
    newline: "\n",
    // The fast mode would split the whole text before the first row could be refused.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      for (let at = text.indexOf("\n", counted); at >= 0 && at < began; at = text.indexOf("\n", at + 1)) line++;
      [counted, began] = [began, meta.cursor];
      if (errors.length > 0 && !limit)
        throw new TableError("quote", `A quotation mark on line ${line} is not closed, or has text after it.`, {
          line,
        });
      const cells = data.map(tidyCell);
      if (cells.some((cell) => cell !== "")) rows.push({ line, cells });
      if (rows.length === limit) parser.abort();
      if (transposed) checkSize(cells.length, rows.length, MOST_LINES);
      else if (!limit) checkSize(rows.length, cells.length, MOST_LINES);
    },
  });
  return rows;
}

/** How well a separator explains a file: the digits it puts into numbers, then the rows it leaves uneven. */
function scoreSeparator(sample: string, separator: string) {
  const rows = split(sample, separator, SAMPLE_ROWS);
  if (rows.length === 0) return undefined;
  const { header, first, width } = locate(rows, isSpaces(separator));
  if (width < 2 && separator !== "none") return undefined;

  const body = rows.slice(first);
  const lines = sample.split("\n");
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
  const isSingle = ({ cells: [cell = ""] }: Row) =>
    !/\..*,.*\.|,.*\./.test(String(cell)) && (isNumber(cell) || !/^[\d.]+,/.test(String(cell)));
  if (!split(text, "none").every(isSingle)) return ",";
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
  if (
    split(text, "none").some((row) => row.line > line && !isNumber(row.cells[0] ?? "") && /\d \d/.test(`${row.cells}`))
  )
    return;
  throw new TableError(
    "separator",
    `"${cells[0]}" on line ${line} is either one number with its thousands spaced, or several columns. Set separator to "none" for the first or "spaces" for the second.`,
    { line, cell: String(cells[0]) },
  );
}

export function readDelimited(source: string, options: ReadOptions): Cells {
  const unified = source.replace(/^\ufeff+/, "").replace(/\r+\n?/g, "\n");
  const declared = /^"?sep=(.)"?[^\n]*/i.exec(unified);
  const whole = unified.slice(declared?.[0].length);
  // Comments are blanked and not removed, so that lines keep their numbers.
  const uncommented = whole.replace(COMMENT_OR_QUOTED, (found, start) => start ?? found);
  const hasComments = uncommented.length < whole.length;
  const text = (options.comments === false ? whole : uncommented).replace(RULE, "");

  const given = options.separator?.replace("tab", "\t") ?? (declared?.[1] === '"' ? undefined : declared?.[1]);
  const list = given ? undefined : readList(text, options.decimal);
  if (list) return { rows: list, separator: "list", hasComments };
  const separator = given ?? chooseSeparator(text, options.decimal);
  const rows = split(text, separator, undefined, options.transpose);
  const aligned = isSpaces(separator) && rows.length > 0;
  return {
    rows: aligned ? placeByPosition(rows, text, locate(rows, true).width) : closeGaps(rows),
    separator,
    hasComments,
  };
}
