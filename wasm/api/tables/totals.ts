import type { Grid } from "./grid.ts";
import type { Numbers } from "./numbers.ts";

// Finding the rows of totals or means at the foot of a table. A point can be the sum of the others too, as in
// 0, 2, 10, 12, so each match is weighed by how easily it would come about by chance.

/** These say so even where the numbers do not add up, as after a filter. */
const TOTAL = /^((grand |sub)?totals?|итого?|всего)($|[^\p{L}])/iu;
/** These may be names too, so they count only beside a match. */
const STATISTIC =
  /^(sum|mean|average|avg|median|st(an)?d(ard|ev)?|sd|var(iance)?|min|max|count|n|сумма|ср(едн\p{L}*)?|медиана|мин|макс|ско|дисперсия|кол(ичество)?)($|[^\p{L}])/iu;
const MOST_SUMMARY_ROWS = 6;
const [PLAIN_CHANCE, NOTABLE_CHANCE] = [1e-3, 0.2];

/** The unit of a number's last digit. */
function lastPlace(value: number): number {
  const [digits = "", exponent] = value.toExponential().split("e");
  return Math.min(1, 10 ** (Number(exponent) - (digits.split(".")[1]?.length ?? 0)));
}

const NO_TERMS = { end: 0, count: 0, sum: 0, least: Infinity, greatest: -Infinity };

/** What the numbers above `end` come to, going on from those above an earlier row. */
function termsAbove(values: Float64Array, end: number, earlier: typeof NO_TERMS) {
  let { count, sum, least, greatest } = earlier;
  for (let i = earlier.end; i < end; i++) {
    const value = values[i] as number;
    if (Number.isNaN(value)) continue;
    count++;
    sum += value;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return { end, count, sum, least, greatest };
}

/** With its terms above the highest row that may be a total, once they have been needed. */
type Column = Numbers & { body?: typeof NO_TERMS };

const highestTotal = (length: number) => Math.max(2, length - MOST_SUMMARY_ROWS);

/** If a cell is the sum or the mean of those above `end`, the chance of that in a true point. 1 if it tells nothing. */
function chanceOfMatch(column: Column, end: number, at: number, isSetApart: boolean): number | undefined {
  const { values } = column;
  const value = values[at] as number;
  column.body ??= termsAbove(values, highestTotal(values.length), NO_TERMS);
  const { count, sum, least, greatest } = termsAbove(values, end, column.body);
  if (Number.isNaN(value) || count < 2 || (least === value && greatest === value)) return 1;

  const toleranceAt = (place: number) => place / 2 + 1e-12 * Math.max(Math.abs(value), -least, greatest);
  if (Math.min(Math.abs(sum - value), Math.abs(sum / count - value)) > toleranceAt(lastPlace(value))) return undefined;

  // A total may be rounded more than its terms, but only in a row that is set apart is that to be believed.
  const terms = isSetApart ? [] : values.subarray(0, Math.min(end, 50)).filter(Boolean);
  const tolerance = toleranceAt(Math.min(...[value, ...terms].map(lastPlace)));
  const equal = () => values.subarray(0, end).reduce((found, other) => found + Number(other === value), 0);
  const chanceWithin = (room: number) => Math.min(1, Math.max(equal() / count, (2 * tolerance) / room));
  if (Math.abs(sum - value) <= tolerance) {
    // A sum that towers over its terms is no point. One that is hardly more than a single term tells nothing.
    const excess = Math.abs(value) - Math.max(-least, greatest);
    return excess > Math.abs(value) / 2 ? 0 : chanceWithin(Math.min(Math.abs(excess), Math.abs(value)));
  }
  return Math.abs(sum / count - value) <= tolerance ? chanceWithin((greatest - least) / 2) : undefined;
}

/** How a row's first cells set it apart from the points above `end`. */
function markings(rows: Grid, columns: readonly Column[], end: number, at: number) {
  const { cells } = rows.row(at);
  // No plain number is such a name.
  const hasName = (i: number, c: number, pattern: RegExp) => pattern.test(rows.meaning(i, c)?.cell ?? "");
  const isNamed = (pattern: RegExp) =>
    [0, 1].some((c) => hasName(at, c, pattern) && rows.findIndex((i) => hasName(i, c, pattern)) >= end);
  const isNew = () =>
    rows.findIndex((i) => (rows.meaning(at, 0) ? rows.meaning(i, 0)?.cell : rows.cell(i, 0)) === cells[0]) >= end;
  // A word or a gap, where the other rows have a number or a name.
  const isOdd = (cells[0] === "" || columns[0]?.strays.has(at) === true) && isNew();
  const isTotal = isNamed(TOTAL);
  return { isTotal, isSetApart: isTotal || isOdd || isNamed(STATISTIC) };
}

/** The chance that row `at` is a point, though it may sum up the rows above `end`. */
function chanceOfPoint(rows: Grid, columns: readonly Column[], end: number, at: number): number {
  const { isTotal, isSetApart } = markings(rows, columns, end, at);
  if (isTotal || (isSetApart && at > end)) return 0;
  let [chance, telling, misses] = [isSetApart ? 0.01 : 1, 0, 0];
  for (const [c, column] of columns.entries()) {
    const own = chanceOfMatch(column, end, at, isSetApart);
    // The first column may number the rows, this one too. Another may be a ratio.
    if (own === undefined && c > 0 && ++misses > 2) return 1;
    if (own !== undefined && own < 1) telling++;
    chance *= own ?? (c > 0 ? 30 : 1);
  }
  // Two rows and their sum are too little to go by.
  return telling > misses ? Math.max(chance, end < 3 && !isSetApart ? PLAIN_CHANCE : 0) : 1;
}

/** The index of the first row that sums up the table, and whether that is beyond doubt. */
export function findTotal(rows: Grid, numbers: readonly Numbers[]) {
  const columns = numbers.map((column): Column => ({ ...column }));
  const last = rows.length - 1;
  if (last < 2 || columns.length === 0) return undefined;
  for (let at = highestTotal(rows.length); at <= last; at++) {
    // From the foot up, since the last row of most tables is plainly a point.
    if (rows.slice(at).every((n) => chanceOfPoint(rows, columns, at, last - n) < PLAIN_CHANCE))
      return { at, isPlain: true };
  }
  return chanceOfPoint(rows, columns, last, last) < NOTABLE_CHANCE ? { at: last, isPlain: false } : undefined;
}
