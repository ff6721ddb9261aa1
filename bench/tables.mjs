import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTable, writeCsv } from "../dist/estimators.js";
import { report } from "./against-peer.mjs";
import { clusters, count } from "./data.mjs";
import { timed, timedInPython } from "./measure.mjs";

// Both sides start from a file that the system has in memory. The peer is told the format, which we find out.

const folder = mkdtempSync(join(tmpdir(), "density-lab-"));
const path = join(folder, "table.csv");
const REPEATS = 3;

async function timedReading() {
  let [ms, columns] = [Infinity, []];
  for (let n = 0; n < REPEATS; n++) {
    const began = performance.now();
    ({ columns } = await readTable(readFileSync(path)));
    ms = Math.min(ms, performance.now() - began);
  }
  return { ms, answer: columns.map(({ values }) => values.at(-1)).filter((value) => typeof value === "number") };
}

const places = (digits) => (value) => value.toFixed(digits);

function writeTable(m, d, { cell = places(4), separator = ",", end = "\n", labelled = false }) {
  const { points, labels } = clusters(m, d, 3);
  const names = [...points[0].map((_, c) => `x${c + 1}`), ...(labelled ? ["species"] : [])];
  const label = (i) => (labelled ? [["setosa", "versicolor", "virginica"][labels[i]]] : []);
  const rows = points.map((point, i) => [...point.map(cell), ...label(i)]);
  writeFileSync(path, [names, ...rows].map((cells) => cells.join(separator) + end).join(""));
}

const withComma = { cell: (value) => value.toFixed(4).replace(".", ","), separator: ";" };

for (const [name, m, d, format, options = {}] of [
  ["3 decimals", 300_000, 5, { cell: places(3) }],
  ["17 digits", 300_000, 5, { cell: String }],
  ["whole numbers", 100_000, 5, { cell: (value) => Math.round(100 * value) }],
  ["decimal commas", 100_000, 5, withComma, { sep: ";", decimal: "," }],
  ["and a label", 100_000, 4, { labelled: true }],
  ["all quoted", 100_000, 5, { cell: (value) => `"${value.toFixed(4)}"` }],
  ["tabs and CRLF", 100_000, 5, { separator: "\t", end: "\r\n" }, { sep: "\t" }],
  ["spaces", 100_000, 5, { separator: " " }, { sep: "\\s+" }],
  ["4 decimals", 1000, 1000, {}],
  ["and a label", 150, 4, { labelled: true }],
]) {
  const work = `Reading a table, ${count(m)} × ${d}, ${name}`;
  if (!new RegExp(process.env.ROWS ?? "").test(work)) continue;
  writeTable(m, d, format);
  // Reading is asynchronous, so its turns are all taken first.
  const ours = [await timedReading(), await timedReading(), await timedReading(), await timedReading()];
  report(
    work,
    "pandas",
    () => ours.pop(),
    () => timedInPython(REPEATS, "tables.read_csv", path, options),
    0.5,
  );
}

writeTable(50_000, 5, { cell: String, labelled: true });
const { columns } = await readTable(readFileSync(path));
for (const [name, options, peerOptions] of [
  ["", {}, {}],
  [", decimal commas", { decimal: "," }, { sep: ";", decimal: "," }],
])
  report(
    `Writing a table, 50,000 × 5 and a label${name}`,
    "pandas",
    () => timed(2, () => [writeCsv(columns, options).match(/\n/g).length]),
    () => timedInPython(2, "tables.write_csv", path, peerOptions),
    1,
  );

rmSync(folder, { recursive: true });
