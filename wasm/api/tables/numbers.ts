import { numberIn } from "./cells.ts";
import type { Grid } from "./grid.ts";
import {
  COMMA,
  COMMA_OR_THOUSANDS,
  type Decimal,
  FORMS,
  groupedFormWith,
  NOT_PLAIN,
  POINT,
  POINT_OR_THOUSANDS,
  plainNumberIn,
} from "./plain.ts";
import { type Cell, type Row, TableError } from "./table.ts";

// A column has one number format, which its cells decide together.

/** What the cells of a column say about its format. */
export interface CellCounts {
  numbers: number;
  words: number;
  percents: number;
  /** How many are numbers with only this mark. */
  only: Record<Decimal, number>;
  /** Whether, with this decimal mark, some may have their thousands grouped. */
  mayGroup: Record<Decimal, boolean>;
  /** One such as 1,234 or 1.234, which is a different number with each. */
  doubtful?: Row;
}

/** The numbers of a column. */
export interface Numbers {
  /** NaN for a missing cell, and for a stray. */
  values: Float64Array;
  /** The rows whose cell is not in the format of the others. */
  strays: Set<number>;
}

export function countCells(rows: Grid, c: number): CellCounts {
  const { forms } = rows.cells;
  const plain = new Int32Array(FORMS);
  let [numbers, words, percents, onlyPoint, onlyComma, doubtful] = [0, 0, 0, 0, 0, -1];
  for (let i = 0; i < rows.length; i++) {
    const place = rows.place(i, c);
    const form = forms[place] as number;
    plain[form] = (plain[form] as number) + 1;
    if (form >= POINT_OR_THOUSANDS && doubtful < 0) doubtful = i;
    const meaning = form === NOT_PLAIN && rows.cells.meaning(place);
    if (!meaning || meaning.isMissing) continue;
    const { ".": withPoint, ",": withComma } = meaning;
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) {
      words++;
      continue;
    }
    numbers++;
    if (meaning.cell.endsWith("%")) percents++;
    if (Number.isNaN(withComma)) onlyPoint++;
    else if (Number.isNaN(withPoint)) onlyComma++;
    else if (withPoint !== withComma && doubtful < 0) doubtful = i;
  }
  const count = (form: number) => plain[form] as number;
  return {
    numbers: numbers + rows.length - count(NOT_PLAIN),
    words,
    percents,
    only: { ".": onlyPoint + count(POINT), ",": onlyComma + count(COMMA) },
    mayGroup: { ".": numbers + count(COMMA_OR_THOUSANDS) > 0, ",": numbers + count(POINT_OR_THOUSANDS) > 0 },
    doubtful: doubtful < 0 ? undefined : rows.row(doubtful),
  };
}

export const isNumeric = ({ numbers, words }: CellCounts) => numbers > 0 && numbers >= words;

export function decimalOf(
  own: CellCounts,
  all: readonly CellCounts[],
  c: number,
  name: string,
  chosen?: Decimal,
): Decimal {
  const { only, doubtful } = own;
  if (only["."] + only[","] > 0 || !doubtful) return only[","] > only["."] ? "," : ".";
  if (chosen) return chosen;
  const shows = (mark: Decimal) => all.some((other) => isNumeric(other) && other.only[mark] > 0);
  const cell = String(doubtful.cells[c]);
  if (shows(",") !== shows(".")) return shows(",") ? "," : ".";
  if (!shows(",") && !cell.includes(",")) return ".";
  throw new TableError(
    "decimal",
    `"${cell}" on line ${doubtful.line} is ${numberIn(cell, ".")} with a decimal point, or ${numberIn(cell, ",")} with a decimal comma. Set decimal to "." or ",".`,
    { line: doubtful.line, column: name, cell },
  );
}

const LONE_MARK = { ".": /^\D?\d+,\d{3}\s?%?$/, ",": /^\D?\d+\.\d{3}\s?%?$/ };

/** A cell that would have thousands, such as 19,125 among numbers with a decimal point. */
export const hasLoneMark = (cell: Cell | undefined, decimal: Decimal) =>
  LONE_MARK[decimal].test(String(cell)) && !Number.isNaN(numberIn(cell as Cell, decimal));

/**
 * A lone mark groups thousands, unless as a decimal mark it gives a size nearer to the other cells'. Whole numbers
 * show no mark of their own, so among them it must be no less than they are, and as thousands far greater.
 */
function settleLoneMarks(rows: Grid, c: number, { values, strays }: Numbers, decimal: Decimal, chosen?: Decimal): void {
  if (chosen === decimal) return;
  const lone = new Set<number>();
  for (let i = 0; i < rows.length; i++) {
    const form = rows.cells.forms[rows.place(i, c)];
    if (form === NOT_PLAIN && /,.*\.|\..*,/.test(String(rows.cell(i, c)))) return;
    if (form === NOT_PLAIN ? hasLoneMark(rows.cell(i, c), decimal) : form === groupedFormWith(decimal)) lone.add(i);
  }
  if (lone.size === 0) return;
  const sizes = values.filter((value, i) => value && !lone.has(i)).map(Math.abs);
  const usual = Math.exp(sizes.reduce((total, size) => total + Math.log(size), 0) / sizes.length);
  const [least, greatest] = [Math.min, Math.max].map((pick) => sizes.reduce((a, b) => pick(a, b), usual));
  const areWhole = sizes.every(Number.isInteger);
  const fitsAsDecimal = (size: number) =>
    areWhole
      ? size % 1000 !== 0 && size > 30 * Number(greatest) && size / 1000 > Number(least) - 1
      : size / usual > Math.sqrt(1000);
  for (const i of lone) {
    if (chosen) values[i] = numberIn(rows.cell(i, c), chosen);
    else if (fitsAsDecimal(Math.abs(Number(values[i])))) values[i] = Number.NaN;
    if (Number.isNaN(values[i])) strays.add(i);
    else strays.delete(i);
  }
}

export function numbersOf(rows: Grid, c: number, own: CellCounts, decimal: Decimal, chosen?: Decimal): Numbers {
  const { cells } = rows;
  const inPercent = 2 * own.percents > own.numbers;
  const values = new Float64Array(rows.length);
  const strays = new Set<number>();
  const isAsRead = new Uint8Array(FORMS).map((_, form) =>
    Number(form !== NOT_PLAIN && !inPercent && plainNumberIn(form, 1, decimal) === 1),
  );
  for (let i = 0; i < rows.length; i++) {
    const place = rows.place(i, c);
    const form = cells.forms[place] as number;
    if (isAsRead[form]) {
      values[i] = cells.values[place] as number;
      continue;
    }
    const meaning = cells.meaning(place);
    const value = meaning ? meaning[decimal] : plainNumberIn(form, cells.values[place] as number, decimal);
    const isPercent = meaning?.cell.endsWith("%") === true;
    values[i] = isPercent === inPercent || value === 0 ? value : Number.NaN;
    if (Number.isNaN(values[i]) && !meaning?.isMissing) strays.add(i);
  }
  if (own.doubtful && own.mayGroup[decimal]) settleLoneMarks(rows, c, { values, strays }, decimal, chosen);
  return { values, strays };
}
