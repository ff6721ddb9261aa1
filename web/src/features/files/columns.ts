import type { Work } from "#api/work.ts";
import { MOST_FEATURES } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { STRETCH } from "../../base/tasks.ts";

/** A column in a form that is quick to pass between threads. NaN is a missing cell. */
export interface PackedColumn {
  name: string;
  /** The numbers, or for text, keys of `words`. */
  values: Float64Array;
  /** All of them if they could be classes, and otherwise those in the preview. */
  words?: Map<number, string>;
  /** A bit for each row, set if its cell is missing, and how many are. */
  gaps: Int32Array;
  missing: number;
  /** How many different values it has; counting stops at 1,000. */
  distinct: number;
  /** It looks like a row number or an ID. */
  isId: boolean;
}

export interface PackedTable {
  columns: PackedColumn[];
  lines: Int32Array;
  /** The lines that are neither points nor the header. */
  passed: Int32Array;
  header?: number;
  likeTotal?: number;
}

export interface Choice {
  features: number[];
  label?: number;
}

export const MOST_VALUES = 32e6;
export const MOST_CLASSES = 32;

const LABEL_NAME = /^(class|label|target|species|group|category|cluster|yc|класс|метка|группа)$/i;

/** What a reader most likely means: every column of measurements, and a column of few names as the classes. */
export function defaultChoice({ columns, lines }: PackedTable): Choice {
  const few = ({ distinct }: PackedColumn) => distinct > 1 && distinct <= MOST_CLASSES && distinct < lines.length;
  const isFull = ({ missing }: PackedColumn) => 2 * missing < lines.length;
  const named = columns.findIndex((column) => LABEL_NAME.test(column.name) && few(column) && columns.length > 1);
  const label = named >= 0 ? named : columns.findLastIndex((column) => column.words && few(column) && isFull(column));
  const numeric = [...columns.entries()].filter(([c, column]) => c !== label && !column.words && isFull(column));
  const measured = numeric.filter(([, { isId }]) => !isId);
  return {
    features: (measured.length > 0 ? measured : numeric).slice(0, MOST_FEATURES).map(([c]) => c),
    label: label < 0 ? undefined : label,
  };
}

/** The rows that have every chosen cell; and how many do not, with the lines of the first few. */
export function completeRows({ columns, lines }: PackedTable, { features, label }: Choice) {
  const lacking = new Int32Array(Math.ceil(lines.length / 32));
  for (const c of [...features, ...(label === undefined ? [] : [label])]) {
    const { gaps, missing } = columns[c] as PackedColumn;
    if (missing > 0) for (let n = 0; n < gaps.length; n++) lacking[n] = (lacking[n] as number) | (gaps[n] as number);
  }
  const rows = new Int32Array(lines.length);
  const firstLines: number[] = [];
  let count = 0;
  for (let i = 0; i < lines.length; i++) {
    if ((((lacking[i >> 5] as number) >> (i & 31)) & 1) === 0) rows[count++] = i;
    else if (firstLines.length < 12) firstLines.push(lines[i] as number);
  }
  return { rows: rows.subarray(0, count), leftOut: { count: lines.length - count, lines: firstLines } };
}

/** Copies some rows of a column to every `step`th place. */
function gather(column: Float64Array, rows: Int32Array, to: Float64Array, step: number): void {
  for (let n = 0; n < rows.length; n++) to[n * step] = column[rows[n] as number] as number;
}

/** The classes are numbered by first appearance. */
function* labelsOf({ values, words }: PackedColumn, rows: Int32Array): Work<Pick<Dataset, "classes" | "labels">> {
  const classOf = new Map<number, number>();
  const labels = new Int32Array(rows.length);
  for (let n = 0; n < rows.length; n++) {
    const value = values[rows[n] as number] as number;
    if (!classOf.has(value)) classOf.set(value, classOf.size);
    labels[n] = classOf.get(value) as number;
    if (n % STRETCH === 0) yield n / rows.length;
  }
  return { classes: [...classOf.keys()].map((value) => words?.get(value) ?? String(value)), labels };
}

export function* toDataset(table: PackedTable, choice: Choice, title?: string): Work<Dataset> {
  const { rows, leftOut } = completeRows(table, choice);
  const features = choice.features.map((c) => table.columns[c] as PackedColumn);
  const dimensions = features.length;
  const values = new Float64Array(rows.length * dimensions);
  const count = Math.ceil(STRETCH / dimensions);
  for (let first = 0; first < rows.length; first += count) {
    for (const [f, column] of features.entries())
      gather(column.values, rows.subarray(first, first + count), values.subarray(first * dimensions + f), dimensions);
    yield first / rows.length;
  }
  const dataset = { title, leftOut, names: features.map(({ name }) => name), points: { values, dimensions } };
  const column = table.columns[choice.label ?? -1];
  return column ? { ...dataset, ...(yield* labelsOf(column, rows)) } : dataset;
}
