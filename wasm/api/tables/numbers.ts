import { type Decimal, isMissing, numberIn } from "./cells.ts";
import { type Cell, type Row, TableError } from "./table.ts";

// A column has one number format, which its cells decide together.

/** What the cells of a column say about its format. */
export interface CellCounts {
  numbers: number;
  words: number;
  percents: number;
  /** How many are numbers with only this mark. */
  only: Record<Decimal, number>;
  /** One such as 1,234 or 1.234, which is a different number with each. */
  doubtful?: Row;
}

const isPercent = (cell: Cell) => typeof cell === "string" && cell.endsWith("%");

export function countCells(rows: readonly Row[], c: number): CellCounts {
  const found: CellCounts = { numbers: 0, words: 0, percents: 0, only: { ".": 0, ",": 0 } };
  for (const row of rows) {
    const cell = row.cells[c] as Cell;
    if (isMissing(cell)) continue;
    const [withPoint, withComma] = [numberIn(cell, "."), numberIn(cell, ",")];
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) {
      found.words++;
      continue;
    }
    found.numbers++;
    if (isPercent(cell)) found.percents++;
    if (Number.isNaN(withComma)) found.only["."]++;
    else if (Number.isNaN(withPoint)) found.only[","]++;
    else if (withPoint !== withComma) found.doubtful ??= row;
  }
  return found;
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
function settleLoneMarks(values: (number | null)[], cells: Cell[], decimal: Decimal, chosen?: Decimal): void {
  const lone = new Set([...cells.keys()].filter((i) => hasLoneMark(cells[i], decimal)));
  if (lone.size === 0 || chosen === decimal || cells.some((cell) => /,.*\.|\..*,/.test(String(cell)))) return;
  const sizes = values.flatMap((value, i) => (value && !lone.has(i) ? Math.abs(value) : []));
  const usual = Math.exp(sizes.reduce((total, size) => total + Math.log(size), 0) / sizes.length);
  const [least, greatest] = [Math.min, Math.max].map((pick) => sizes.reduce((a, b) => pick(a, b), usual));
  const areWhole = sizes.every(Number.isInteger);
  const fitsAsDecimal = (size: number) =>
    areWhole
      ? size % 1000 !== 0 && size > 30 * Number(greatest) && size / 1000 > Number(least) - 1
      : size / usual > Math.sqrt(1000);
  for (const i of lone) {
    if (chosen) values[i] = numberIn(cells[i] as Cell, chosen);
    else if (fitsAsDecimal(Math.abs(Number(values[i])))) values[i] = Number.NaN;
  }
}

/** The numbers of a column: null for a missing cell, and NaN for a stray that is not in the format of the others. */
export function numbersOf(rows: readonly Row[], c: number, own: CellCounts, decimal: Decimal, chosen?: Decimal) {
  const cells = rows.map((row) => row.cells[c] as Cell);
  const inPercent = 2 * own.percents > own.numbers;
  const values = cells.map((cell) => {
    if (isMissing(cell)) return null;
    const value = numberIn(cell, decimal);
    return isPercent(cell) === inPercent || value === 0 ? value : Number.NaN;
  });
  if (own.doubtful) settleLoneMarks(values, cells, decimal, chosen);
  return values;
}
