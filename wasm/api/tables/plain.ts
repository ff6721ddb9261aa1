// Plain numbers, such as -12, 3.5, 3,5 and 1e-9. Most cells are plain, and a large file has tens of millions.

export type Decimal = "." | ",";

// A cell's form says how it is written: as a number with no mark, with one, or with one that may group thousands, as in 1.234.
export const NOT_PLAIN = 0;
export const NO_MARK = 1;
export const POINT = 2;
export const COMMA = 3;
export const POINT_OR_THOUSANDS = 4;
export const COMMA_OR_THOUSANDS = 5;
export const FORMS = 6;

const COMMA_CODE = 44;
const MINUS_CODE = 45;
const POINT_CODE = 46;
const ZERO_CODE = 48;
const CAPITAL_E_CODE = 69;
const E_CODE = 101;
const EXPONENT = /e[+-]?\d+/iy;
/** All that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, n) => Number(`1e${n}`));

/** A number as it is written, with any mark taken as a decimal one. */
export interface Plain {
  form: number;
  value: number;
  /** Where in the text it ends. */
  end: number;
}

/** Every reading answers in this one object. */
const plain: Plain = { form: NOT_PLAIN, value: Number.NaN, end: 0 };

function answer(form: number, value: number, end: number): Plain {
  plain.form = form;
  plain.value = value;
  plain.end = end;
  return plain;
}

/** The plain number that begins at `from`. The character with the code `stop` is no mark, but ends it. */
export function readPlainAt(text: string, from: number, stop: number): Plain {
  const { length } = text;
  const start = from < length && text.charCodeAt(from) === MINUS_CODE ? from + 1 : from;
  let digits = 0;
  let mark = -1;
  let form = NO_MARK;
  let end = start;
  let code = 0;
  for (; end < length; end++) {
    code = text.charCodeAt(end);
    if (code >= ZERO_CODE && code <= ZERO_CODE + 9) digits = 10 * digits + (code - ZERO_CODE);
    else if (mark < 0 && code !== stop && (code === POINT_CODE || code === COMMA_CODE)) {
      mark = end;
      form = code === POINT_CODE ? POINT : COMMA;
    } else break;
  }
  if (end === start || mark === start) return answer(NOT_PLAIN, 0, from);
  const places = mark < 0 ? 0 : end - mark - 1;
  const mayBeThousands = places === 3 && mark - start <= 3 && text.charCodeAt(start) !== ZERO_CODE;
  const hasExponent = code === E_CODE || code === CAPITAL_E_CODE;

  if (!hasExponent && digits <= Number.MAX_SAFE_INTEGER && places < POWERS_OF_TEN.length) {
    if (mayBeThousands) form = form === POINT ? POINT_OR_THOUSANDS : COMMA_OR_THOUSANDS;
    // Both terms are exact, so the quotient is the nearest double, as Number would give.
    return answer(form, ((1 - 2 * (start - from)) * digits) / (POWERS_OF_TEN[places] as number), end);
  }
  if (hasExponent) {
    EXPONENT.lastIndex = end;
    if (mayBeThousands || !EXPONENT.test(text)) return answer(NOT_PLAIN, 0, from);
    end = EXPONENT.lastIndex;
  }
  const written = text.slice(from, end);
  const value = Number(form === COMMA ? written.replace(",", ".") : written);
  return answer(Number.isFinite(value) ? form : NOT_PLAIN, value, end);
}

/** The same for a whole cell. */
export function readPlain(cell: string): Plain {
  const read = readPlainAt(cell, 0, -1);
  return read.end === cell.length ? read : answer(NOT_PLAIN, 0, 0);
}

/** The form of a number that has thousands if this is the decimal mark. */
export const groupedFormWith = (decimal: Decimal) => (decimal === "." ? COMMA_OR_THOUSANDS : POINT_OR_THOUSANDS);

/** A plain cell's number if this is its decimal mark; otherwise NaN. */
export function plainNumberIn(form: number, value: number, decimal: Decimal): number {
  if (form === groupedFormWith(decimal)) return Math.round(1000 * value);
  return form === (decimal === "." ? COMMA : POINT) ? Number.NaN : value;
}
