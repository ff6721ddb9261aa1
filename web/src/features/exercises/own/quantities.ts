import { TABLES } from "../../../base/document/document.ts";
import { at } from "../../../base/lists.ts";
import { NumberFormat } from "../../../base/text/number-format.ts";
import type { Scene } from "../../../lesson/lesson.ts";
import type { Cell, Table } from "../../../ui/table.ts";

// The numbers that a lab shows. A scene is made with a format that writes a numbered tag in place of each, so every
// lesson's numbers are found, at their full precision, with no list of them to keep.

export interface Quantity {
  /** Where it stands, as a problem's `answer` names it: `table.2.3.1` is row 2, column 3, first number. */
  place: string;
  /** The words or symbols round it, by which it is known again in another sample. */
  meaning: string;
  value: number;
  kind: "number" | "count" | "percent";
}

/** A sentence, a formula or a cell, with the numbers in it. */
export interface Source {
  label: string;
  isTex?: boolean;
  quantities: Quantity[];
}

type Written = Pick<Quantity, "value" | "kind"> & { text: string };

const TAG = /\ue000(\d+)\ue001/g;

const KINDS = {
  number: "number",
  tex: "number",
  total: "number",
  below: "number",
  rough: "number",
  editable: "number",
  count: "count",
  percent: "percent",
} as const;

function taggingFormat(code: string, written: Written[]): NumberFormat {
  const plain = new NumberFormat(code);
  const writers = Object.entries(KINDS).map(([name, kind]) => [
    name,
    (value: number, more: number) => {
      const text = plain[name as keyof typeof KINDS](value, more);
      return `\ue000${written.push({ value: kind === "percent" ? 100 * value : value, kind, text }) - 1}\ue001`;
    },
  ]);
  return Object.assign(new NumberFormat(code), Object.fromEntries(writers));
}

function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  if (Array.isArray(cell)) return cell.map((row) => row.join(" ")).join("; ");
  return "text" in cell ? cell.text : "";
}

const skeleton = (text: string) => text.replace(TAG, "#").replaceAll("(#)", "#");

/** Left of its first sign, a formula's digits are indices. Further on they may be counts, which vary. */
const texSkeleton = (tex: string) => skeleton(tex).replace(/(?<==.*)\d+/g, "#");

export function sourcesOf(sceneWith: (format: NumberFormat) => Scene, code: string): Source[] {
  const written: Written[] = [];
  const { status, notes = [], working, tables, plots, sidePlots } = sceneWith(taggingFormat(code, written));
  const seen = new Map<string, number>();

  function source(place: string, text: string, { about = "", isTex = false, isSentence = false }): Source {
    const tags = [...new Set([...text.matchAll(TAG)].map(([, index]) => Number(index)))];
    // A sentence's numbers count in the order in which they were written, which is the same in every language.
    if (isSentence) tags.sort((a, b) => a - b);
    const shape = isTex ? texSkeleton(text) : skeleton(`${about} ${text}`);
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    const quantities = tags.map((index, n) => {
      const { value, kind } = at(written, index);
      return { place: `${place}.${n + 1}`, meaning: `${shape} ${seen.get(shape)} ${n}`, value, kind };
    });
    const label = (about || text).replace(TAG, (_, index) => at(written, Number(index)).text);
    return { label, isTex, quantities: quantities.filter(({ value }) => Number.isFinite(value)) };
  }

  const cells = tables.flatMap(({ caption, header, rows, note = "" }, t) => {
    const table = TABLES[t] ?? `table${t + 1}`;
    const ofRow = ({ cells: [name = "", ...cells] }: Table["rows"][number], r: number) =>
      cells.map((cell, c) => {
        const about = [caption, textOf(name), header[c + 1]].filter(Boolean).join(" · ");
        return source(`${table}.${r + 1}.${c + 1}`, textOf(cell), { about });
      });
    return [...rows.flatMap(ofRow), source(`${table}.note`, note, { isSentence: true })];
  });
  return [
    source("status", status, { isSentence: true }),
    ...notes.map((note, n) => source(`note.${n + 1}`, note, { isSentence: true })),
    ...working.map((tex, n) => source(`working.${n + 1}`, tex, { isTex: true })),
    ...cells,
    ...[...plots, ...sidePlots].map(({ id, caption = "" }) => source(`caption.${id}`, caption, { isSentence: true })),
  ].filter(({ quantities }) => quantities.length > 0);
}
