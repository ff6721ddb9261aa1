import type { ReadColumn } from "#api/tables/columns.ts";
import { at } from "../../base/lists.ts";
import { MOST_CLASSES, type PackedColumn } from "./columns.ts";

const ID_NAME = /^(#|№|no\.?|nr\.?|row|row[ ._]?names?|index|idx|номер|№ п\/п|unnamed: 0|id|.*[\s_.-]id|id[\s_.-].*)$/i;
/** These name an ID only over whole numbers that never repeat. */
const ID_WORD =
  /(^|[^\p{L}])(code|number|num|no|nr|key|serial|roll|код|номер|шифр|артикул|ид|табельный|зач[её]т(к|н)\p{L}*)($|[^\p{L}])|[#№]|(id|nummer)$/iu;
const UNIT_OF_STUDY = /^(case|obs|subject|patient|participant|student|respondent|студент|пациент)$/i;
const NO_ID = /(number|num|no|nr|#)[^\p{L}]+of[^\p{L}]|(ac|lip|liqu|sol|flu|pa|gr|hum|rap|val|ro)id$/iu;

/** A column that counts the rows is an ID, unless it is short and called x, as in a homework problem. */
function looksLikeId(name: string, values: Float64Array, isFirst: boolean): boolean {
  const counts =
    values.length > 2 && values.every((value, i) => Number.isInteger(value) && value === at(values, 0) + i);
  const fromTheTop = isFirst && values.length > 0 && at(values, 0) <= 1 && !/^[xyt]([\d₁₂]|⁽[¹²]⁾)?$/i.test(name);
  if (ID_NAME.test(name) || /[a-z]I[Dd]$/.test(name) || (counts && (fromTheTop || values.length >= 20))) return true;
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  if (!(ID_WORD.test(words) || UNIT_OF_STUDY.test(name)) || NO_ID.test(words)) return false;
  const present = values.filter((value) => !Number.isNaN(value));
  return present.every(Number.isInteger) && new Set(present).size === present.length;
}

function numbered(texts: readonly (string | null)[]) {
  const codes = new Map<string, number>();
  const values = new Float64Array(texts.length);
  for (const [i, text] of texts.entries()) {
    if (text !== null && !codes.has(text)) codes.set(text, codes.size);
    values[i] = text === null ? Number.NaN : (codes.get(text) as number);
  }
  return { values, words: [...codes.keys()] };
}

/** `shown` are the rows whose words the page will need. */
export function pack({ name, values: cells }: ReadColumn, isFirst: boolean, shown: readonly number[]): PackedColumn {
  const { values, words = [] } = Array.isArray(cells) ? numbered(cells) : { values: cells, words: undefined };
  const seen = new Set<number>();
  const gaps = new Int32Array(Math.ceil(values.length / 32));
  let missing = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] as number;
    if (Number.isNaN(value)) {
      gaps[i >> 5] = at(gaps, i >> 5) | (1 << (i & 31));
      missing++;
    } else if (seen.size < 1000) seen.add(value);
  }
  const counts = { name, values, gaps, missing, distinct: seen.size };
  if (words.length === 0) return { ...counts, isId: looksLikeId(name, values, isFirst) };
  const needed = words.length <= MOST_CLASSES ? [...words.keys()] : shown.map((i) => at(values, i));
  return { ...counts, isId: false, words: new Map(needed.map((code) => [code, words[code] ?? ""])) };
}
