import { isNumber, isWord } from "./cells.ts";
import type { Decimal } from "./plain.ts";
import { checkSize, MOST_LINES, type Row, TableError } from "./table.ts";

// Numbers as they are typed or printed: 1, 2, 3 on one line, [1, 2, 3], or a point to each pair of brackets.

/** `x =`, `x <-` or `x:` */
const ASSIGNMENT = /^(\p{L}[\p{L}\d_. ]{0,60}?) ?(?:=|<-|:)\s*/u;
/** A first line of names or a title, with no bracket before a digit. */
const HEADING = /^(\p{L}(?:(?![([{]\s*[-−+.\d([]).)*)\n\s*(?!\s)/u;
const BEGINS_WITH_BRACKET = /^(\p{L}[\p{L}\d_.]{0,20})?[([{]/u;
const INNERMOST_GROUP = /[([{]([^()[\]{}]*)[)\]}]/g;
/** The brackets round the groups, with any name before them, as in np.array([…]) or A(1; 2). */
const PUNCTUATION = /(\p{L}[\p{L}\d_.]{0,20}( ?[=:] ?)?)?[([{]|[\s,;.)\]}]/gu;
/** R prints the index of the first number of each line. */
const R_INDEX = /^ *\[\d+\] /gm;

function cut(text: string, separator: RegExp): string[] {
  const items = text.split(separator, MOST_LINES + 1);
  checkSize(items.length, 1, MOST_LINES);
  return items.map((item) => item.trim().replace(/^(["'])(.*)\1$/, "$2")).filter(Boolean);
}

/** Splits every group alike. A comma between digits separates, unless something else plainly does. */
function itemsOf(groups: string[], decimal: Decimal | undefined): string[][] {
  const by = (separator: RegExp) => groups.map((group) => cut(group, separator));
  const some = (pattern: RegExp) => groups.some((group) => pattern.test(group));
  if (some(/;/)) return by(/[;\n]/);
  if (some(/\t/) && !some(/,\s/)) return by(/[\t\n]/);
  if (!some(/\d,\d/) || !some(/\S\s+\S/)) return by(/[\s,]+/);
  const [whole, split] = [by(/,?\s+|,$/), by(/[\s,]+/)];
  if (!some(/,\s/)) return whole;

  const isEven = (rows: string[][]) => rows.every(({ length }) => length === rows[0]?.length);
  if (some(/\d\.\d/) || !isEven(whole) || !whole.flat().every(isNumber)) return split;
  if (!isEven(split) || decimal) return decimal === "." ? split : whole;
  const cell = whole.flat().find((item) => item.includes(","));
  throw new TableError(
    "decimal",
    `"${cell}" is either one number with a decimal comma, or two numbers. Set decimal to "," for the first or "." for the second.`,
    { line: 1, cell },
  );
}

function bracketed(text: string, decimal: Decimal | undefined): string[][] | undefined {
  if (!BEGINS_WITH_BRACKET.test(text)) return undefined;
  const groups = Array.from(text.matchAll(INNERMOST_GROUP), ([, inside = ""], n) => {
    checkSize(n, 1, MOST_LINES);
    return inside;
  });
  const outside = text.replace(INNERMOST_GROUP, "(");
  // A label may follow each point on its line.
  const labels = outside
    .split(/\n+/)
    .map((line) => /^\s*\([\s,;:–—]*([^\s,;()[\]][^,;()[\]]*)$/.exec(line)?.[1]?.trim());
  const labelled = labels.length === groups.length && labels.every(Boolean);
  if (!labelled && outside.replace(PUNCTUATION, "") !== "") return undefined;

  const [only = ""] = groups;
  const isNested = /\[\s*[[(]/.test(text.slice(0, 200));
  if (groups.length === 1 && !isNested) {
    // MATLAB ends a row of its matrix with a semicolon.
    const isMatrix = only.includes(";") && cut(only, /;/).every((row) => !isNumber(row));
    return isMatrix ? itemsOf(cut(only, /;/), decimal) : asColumn(itemsOf(groups, decimal));
  }
  const points = itemsOf(groups, decimal);
  // Accountants put a negative number in brackets.
  if (!isNested && points.some(({ length }) => length < 2)) return undefined;
  return labelled ? points.map((point, i) => [...point, labels[i] as string]) : points;
}

const asColumn = ([items = []]: string[][]) => items.map((item) => [item]);

/** A long list runs on after a comma at the end of each line, and its last line is shorter than a row would be. */
function unwrapped(text: string): string {
  if (!text.includes("\n") || /(?<!, ?)\n/.test(text)) return text;
  const lines = text.split("\n").map((line) => line.trim());
  const [first, last] = [lines[0], lines.at(-1)].map((line) => cut(line ?? "", /,\s|,$/).length);
  return Number(last) < Number(first) && !text.endsWith(",") ? lines.join(" ") : text;
}

function oneLine(text: string, decimal: Decimal | undefined): string[][] | undefined {
  // 1,5 alone is a question for the reader of tables.
  if (/[\n"|]/.test(text) || /^[^,\s;]*,[^,\s;]*$/.test(text)) return undefined;
  const column = asColumn(itemsOf([text.replace(/(?<=\d)\.$/, "")], decimal));
  const numbers = column.flat().filter(isNumber).length;
  return numbers > 1 && 2 * numbers > column.length ? column : undefined;
}

/** The points of a list, numbered as if each had a line of its own. Nothing if the text is no list. */
export function readList(source: string, decimal: Decimal | undefined): Row[] | undefined {
  const text = source.trim();
  const [assignment = "", name] = ASSIGNMENT.exec(text) ?? [];
  const [above = "", heading] = (!assignment && HEADING.exec(text)) || [];
  const body = text.slice(assignment.length + above.length);
  const printed = body.startsWith("[1] ") ? `[${body.replace(R_INDEX, "")}]` : body;
  const inBrackets = bracketed(printed, decimal);
  // "Height, cm" is one name.
  if (!inBrackets && /[;\t|]|,(\S|.*,)/.test(heading ?? "")) return undefined;
  const points = inBrackets ?? oneLine(unwrapped(body), decimal);
  if (!points?.some((point) => point.some(isNumber))) return undefined;

  const names = cut(heading ?? "", /[\s,;]+/);
  // A name for each number, or for all but a row's name, makes a table of one row.
  if (heading && !inBrackets && (points.length <= names.length + 1 || isWord(points[0]?.[0]))) return undefined;
  const width = points[0]?.length ?? 0;
  const odd = points.findIndex(({ length }) => length !== width);
  if (odd >= 0)
    throw new TableError("ragged", `Point ${odd + 1} has ${points[odd]?.length} numbers, but the first has ${width}.`, {
      line: odd + 1,
    });
  const header = width === 1 ? [name ?? heading ?? []].flat() : names;
  const rows = header.length === width ? [header, ...points] : points;
  checkSize(rows.length, width, MOST_LINES);
  return rows.map((cells, n) => ({ line: n + 1, cells }));
}
