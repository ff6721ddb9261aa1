import type { WrittenColumn } from "#api/tables/write.ts";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
};

/** LaTeX's usual fonts have no subscript digits. */
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\\~^<>|&%$#_{}]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`)
    .replace(/[₀-₉]/g, (digit) => `\\textsubscript{${SUBSCRIPTS.indexOf(digit)}}`);
}

function cell(value: string | number | null | undefined): string {
  if (typeof value === "string") return escaped(value);
  if (value === null || value === undefined) return "";
  // Five digits, or as many as it takes to show two decimals.
  const [digits, exponent] = String(
    Number(Math.abs(value) >= 1000 && Math.abs(value) < 1e15 ? value.toFixed(2) : value.toPrecision(5)),
  ).split("e");
  return exponent ? `$${digits}\\times10^{${Number(exponent)}}$` : `$${digits}$`;
}

/** More rows than fit a page need a table that can break. */
const PAGE_ROWS = 40;

export function writeLatex(columns: readonly WrittenColumn[]): string {
  const count = columns[0]?.values.length ?? 0;
  const environment = count > PAGE_ROWS ? "longtable" : "tabular";
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\`;
  return [
    ...(count > PAGE_ROWS ? ["% Needs \\usepackage{longtable}."] : []),
    `\\begin{${environment}}{${columns.map(({ values }) => (typeof values[0] === "string" ? "l" : "r")).join("")}}`,
    "\\hline",
    line(columns.map(({ name }) => escaped(name))),
    "\\hline",
    ...Array.from({ length: count }, (_, n) => line(columns.map(({ values }) => cell(values[n])))),
    "\\hline",
    `\\end{${environment}}`,
    "",
  ].join("\n");
}
