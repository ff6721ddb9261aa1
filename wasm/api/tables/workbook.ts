import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { type Cells, Grid } from "./grid.ts";
import { filled, hasNumber } from "./layout.ts";
import { type Cell, type Row, TableError } from "./table.ts";

const MOST_UNPACKED_BYTES = 250 * 2 ** 20;
const MOST_CELLS = 40e6;

const tooLarge = () =>
  new TableError("unpacked", "The workbook unpacks to more than 250 MB or 40 million cells. Save the sheet as CSV.");

/** The reader fills in every cell up to the farthest, so one far-off cell can cost as much as millions. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [1, 1];
  for (const [, letters = "", row] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["']/g)) {
    columns = Math.max(
      columns,
      [...letters].reduce((total, letter) => 26 * total + Number.parseInt(letter, 36) - 9, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  // A row costs about as much as several cells, even when it is empty.
  return rows * (columns + 6);
}

/** Unpacks within the limits. fflate never writes past a part's declared size, so a false one gains nothing. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MOST_UNPACKED_BYTES) throw tooLarge();
      return true;
    },
  });
  if (Object.values(parts).reduce((cells, part) => cells + cellsSpanned(strFromU8(part)), 0) > MOST_CELLS)
    throw tooLarge();
  return parts;
}

/** Whether each sheet is hidden, which the reader does not tell. */
function hiddenSheets({ "xl/workbook.xml": xml = new Uint8Array() }: Unzipped): boolean[] {
  const tags = strFromU8(xml).match(/<(\w+:)?sheet\s[^<]*/g) ?? [];
  return tags.map((tag) => /\sstate\s*=\s*["'](hidden|veryHidden)["']/.test(tag));
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "number" && Number.isFinite(value) ? value : String(value ?? "").trim();
}

/** A cell such as #1 is a label. Only a remark alone on its row is a comment. */
const isComment = (row: Row) => /^# /.test(String(row.cells[0])) && filled(row) === 1;

function toRows(data: unknown[][]): Row[] {
  const rows = data.map((cells, n) => ({ line: n + 1, cells: cells.map(toCell) }));
  const kept = rows.filter((row) => filled(row) > 0 && !isComment(row));
  const margin = kept.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => cell !== ""),
      ),
    Infinity,
  );
  return margin > 0 ? kept.map(({ line, cells }) => ({ line, cells: cells.slice(margin) })) : kept;
}

/** The rows of the named sheet, or else of the first visible one that is more than a cover note. */
export async function readSheet(bytes: Uint8Array, wanted?: string): Promise<Cells> {
  let all: { sheet: string; rows: Row[]; hidden?: boolean }[];
  try {
    const parts = unpack(bytes);
    const hidden = hiddenSheets(parts);
    // Stored without compression, so that the reader has nothing to inflate and starts no workers of its own.
    const read = await readWorkbook(zipSync(parts, { level: 0 }).slice().buffer);
    // A sheet that is only a chart has no data.
    all = read.flatMap(({ sheet, data }, n) => (data ? [{ sheet, rows: toRows(data), hidden: hidden[n] }] : []));
  } catch (error) {
    throw error instanceof TableError
      ? error
      : new TableError(
          "workbook",
          "The file is a zip archive but not a readable xlsx workbook. Save it as xlsx or CSV.",
        );
  }
  const sheets = all.map(({ sheet }) => sheet);
  const hasData = ({ rows }: (typeof all)[number]) => rows.filter(hasNumber).length > 1;
  const visible = all.filter(({ hidden }) => !hidden);
  const chosen =
    wanted === undefined
      ? (visible.find(hasData) ?? visible.find(({ rows }) => rows.length > 0) ?? visible[0] ?? all[0])
      : all.find(({ sheet }) => sheet === wanted);
  if (!chosen)
    throw new TableError("sheet", `The workbook has no sheet "${wanted ?? "of cells"}"; it has ${sheets.join(", ")}.`, {
      sheets,
    });
  return { rows: Grid.of(chosen.rows), sheet: chosen.sheet, sheets };
}
