import { zipSync } from "fflate";
import { type Cells, Grid } from "#api/tables/grid.ts";
import { checkedOptions, readCells, tabulate } from "#api/tables/read.ts";
import { MOST_BYTES, type Place, type ReadOptions, type Row, TableError, type TableFault } from "#api/tables/table.ts";
import { type WrittenColumn, writeCsv } from "#api/tables/write.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { jsonInPage, toSaved } from "../../base/data/saved.ts";
import type { Output, Script } from "../../lesson/compute.ts";
import { csvFile } from "../../ui/download.ts";
import type { PackedTable } from "./columns.ts";
import { writeLatex } from "./latex.ts";
import { pack } from "./pack.ts";
import { readPhotograph } from "./photograph.ts";
import { writePython } from "./python.ts";

// The work on files that can take seconds, and so is done in a worker.

/** The file as it stands: its first and last rows, and those that there is something to say of. */
export interface Excerpt extends Partial<Omit<Cells, "rows">> {
  rows: (Row & { index: number })[];
}

export type ReadResult = { excerpt: Excerpt } & ({ table: PackedTable } | { fault: TableFault; place: Place });

const [FIRST_ROWS, LAST_ROWS, MOST_ABOVE, MOST_CELL_LENGTH] = [5, 3, 25, 60];

function excerptOf({ rows, ...about }: Cells, firstLine = 0, notable: (number | undefined)[] = []): Excerpt {
  const above = Math.min(
    MOST_ABOVE,
    Math.max(
      1,
      rows.findIndex((i) => rows.line(i) >= firstLine),
    ),
  );
  const lines = new Set(notable);
  const isShown = (i: number) =>
    i < above + FIRST_ROWS || i >= rows.length - LAST_ROWS || lines.has(rows.line(i)) || rows.length <= 15;
  const cut = ({ line, cells }: Row) => ({ line, cells: cells.map((cell) => String(cell).slice(0, MOST_CELL_LENGTH)) });
  const shown: Excerpt["rows"] = [];
  for (let index = 0; index < rows.length; index++) if (isShown(index)) shown.push({ ...cut(rows.row(index)), index });
  return { ...about, rows: shown };
}

/** A text box with more than this in it would freeze the page. */
const MOST_SHOWN = 300_000;

const writers = {
  csv: (output: Output) => writeCsv(output as WrittenColumn[]),
  excel: (output: Output) => writeCsv(output as WrittenColumn[], { decimal: "," }),
  tex: (output: Output) => writeLatex(output as WrittenColumn[]),
  json: (output: Output) => `${JSON.stringify(output, null, 2)}\n`,
  py: (output: Output) => writePython(output as Script),
};

export type TextFormat = keyof typeof writers;

export const jobs = {
  async read(source: Blob | string, given: ReadOptions): Promise<ReadResult> {
    const options = checkedOptions(given);
    const skipped = options.skip ?? [];
    let cells: Cells = { rows: Grid.of([]) };
    if (typeof source !== "string" && source.size > MOST_BYTES)
      return { fault: "bytes", place: {}, excerpt: { rows: [] } };
    try {
      cells = await readCells(typeof source === "string" ? source : await source.arrayBuffer(), options);
      const { columns, lines, ...rest } = tabulate(cells, options);
      // Both lists of lines rise.
      let taken = 0;
      const passed = cells.rows.lines().filter((line) => {
        if (line !== lines[taken]) return line !== rest.header;
        taken++;
        return false;
      });
      const excerpt = excerptOf(cells, lines[0], [...skipped, ...passed.subarray(0, MOST_ABOVE), lines.at(-1)]);
      const shown = excerpt.rows.map(({ line }) => lines.indexOf(line)).filter((i) => i >= 0);
      const packed = columns.map((column, c) => pack(column, c === 0, shown));
      return { table: { ...rest, passed, lines, columns: packed }, excerpt };
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      const { fault, place } = error;
      return { fault, place, excerpt: { sheets: place.sheets, ...excerptOf(cells, 0, [...skipped, place.line]) } };
    }
  },
  readPhotograph,
  /** The file, and its text if that is short enough to show. */
  async write(format: TextFormat, output: Output): Promise<{ file: Blob; text?: string }> {
    const text = writers[format](output);
    const file = format === "csv" || format === "excel" ? csvFile(text) : new Blob([text]);
    return { file, text: text.length <= MOST_SHOWN ? text : undefined };
  },
  /** What a saved page opens with. */
  writeLesson: async (lesson: object, dataset: Dataset) =>
    new Blob([jsonInPage({ ...lesson, dataset: toSaved(dataset) })]),
  async zip(files: Record<string, Blob>): Promise<Blob> {
    const parts: Record<string, Uint8Array> = {};
    for (const [name, file] of Object.entries(files)) parts[name] = new Uint8Array(await file.arrayBuffer());
    return new Blob([zipSync(parts).slice()]);
  },
};

export type Jobs = typeof jobs;
