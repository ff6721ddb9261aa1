import { readInDetail } from "#api/tables/read.ts";
import { MOST_BYTES, type Place, type ReadOptions, TableError, type TableFault } from "#api/tables/table.ts";
import { type WrittenColumn, writeCsv } from "#api/tables/write.ts";
import type { Output, Script } from "../lessons/lesson.ts";
import { type PackedTable, pack } from "./columns.ts";
import { writeLatex } from "./latex.ts";
import { writePython } from "./python.ts";

// The work on files that can take seconds, and so is done in a worker.

export type ReadResult = { table: PackedTable } | { fault: TableFault; place: Place };

const writers = {
  csv: (output: Output) => writeCsv(output as WrittenColumn[]),
  tex: (output: Output) => writeLatex(output as WrittenColumn[]),
  json: (output: Output) => `${JSON.stringify(output, null, 2)}\n`,
  py: (output: Output) => writePython(output as Script),
};

export type TextFormat = keyof typeof writers;

export const jobs = {
  async read(source: Blob | string, options: ReadOptions): Promise<ReadResult> {
    if (typeof source !== "string" && source.size > MOST_BYTES) return { fault: "bytes", place: {} };
    try {
      const { columns, lines, ...rest } = await readInDetail(
        typeof source === "string" ? source : await source.arrayBuffer(),
        options,
      );
      return { table: { ...rest, columns: columns.map(pack), lines: Int32Array.from(lines) } };
    } catch (error) {
      if (error instanceof TableError) return { fault: error.fault, place: error.place };
      throw error;
    }
  },
  write: async (format: TextFormat, output: Output) => writers[format](output),
};

export type Jobs = typeof jobs;
