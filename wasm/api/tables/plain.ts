// Plain numbers, such as -12, 3.5, 3,5 and 1e-9. Most cells are plain, and a large file has tens of millions.

export type Decimal = "." | ",";

/** How a cell is written: as a number with no mark, with one, or with one that may group thousands, as in 1.234. */
export const [NOT_PLAIN, NO_MARK, POINT, COMMA, POINT_OR_THOUSANDS, COMMA_OR_THOUSANDS] = [0, 1, 2, 3, 4, 5];

const [MINUS_CODE, POINT_CODE, COMMA_CODE, ZERO_CODE] = [45, 46, 44, 48];
const EXPONENT = /^e[+-]?\d+$/i;
/** All that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, n) => Number(`1e${n}`));

/** The form of a cell. If it is plain, `values[at]` becomes its number, with any mark taken as a decimal one. */
export function readPlain(cell: string, values: Float64Array, at: number): number {
  const { length } = cell;
  const start = length > 0 && cell.charCodeAt(0) === MINUS_CODE ? 1 : 0;
  let digits = 0;
  let mark = -1;
  let form = NO_MARK;
  let end = start;
  for (; end < length; end++) {
    const code = cell.charCodeAt(end);
    if (code >= ZERO_CODE && code <= ZERO_CODE + 9) digits = 10 * digits + (code - ZERO_CODE);
    else if (mark < 0 && (code === POINT_CODE || code === COMMA_CODE)) {
      mark = end;
      form = code === POINT_CODE ? POINT : COMMA;
    } else break;
  }
  if (end === start || mark === start) return NOT_PLAIN;
  const places = mark < 0 ? 0 : end - mark - 1;
  const mayBeThousands = places === 3 && mark - start <= 3 && cell.charCodeAt(start) !== ZERO_CODE;

  if (end === length && digits <= Number.MAX_SAFE_INTEGER && places < POWERS_OF_TEN.length) {
    // Both terms are exact, so the quotient is the nearest double, as Number would give.
    values[at] = ((1 - 2 * start) * digits) / (POWERS_OF_TEN[places] as number);
    return !mayBeThousands ? form : form === POINT ? POINT_OR_THOUSANDS : COMMA_OR_THOUSANDS;
  }
  if (mayBeThousands || (end < length && !EXPONENT.test(cell.slice(end)))) return NOT_PLAIN;
  const value = Number(form === COMMA ? cell.replace(",", ".") : cell);
  values[at] = value;
  return Number.isFinite(value) ? form : NOT_PLAIN;
}

/** The form of a number that has thousands if this is the decimal mark. */
export const groupedFormWith = (decimal: Decimal) => (decimal === "." ? COMMA_OR_THOUSANDS : POINT_OR_THOUSANDS);

/** A plain cell's number if this is its decimal mark; otherwise NaN. */
export function plainNumberIn(form: number, value: number, decimal: Decimal): number {
  if (form === groupedFormWith(decimal)) return Math.round(1000 * value);
  return form === (decimal === "." ? COMMA : POINT) ? Number.NaN : value;
}
