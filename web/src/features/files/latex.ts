import { cellOf, type WrittenColumn } from "#api/tables/write.ts";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
};

/** LaTeX's usual fonts have no subscript digits, and only some raised ones. */
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
const RAISED = /[⁽⁾⁰¹²³⁴-⁹]+/g;

function escaped(text: string): string {
  return text
    .replace(/[\\~^<>|&%$#_{}]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`)
    .replace(/[₀-₉]/g, (digit) => `\\textsubscript{${SUBSCRIPTS.indexOf(digit)}}`)
    .replace(RAISED, (raised) => `\\textsuperscript{${raised.normalize("NFKC")}}`);
}

function cell(value: number | null | undefined): string {
  if (value === null || value === undefined) return "";
  // Five digits, or as many as it takes to show two decimals.
  const [digits, exponent] = String(
    Number(Math.abs(value) >= 1000 && Math.abs(value) < 1e15 ? value.toFixed(2) : value.toPrecision(5)),
  ).split("e");
  return exponent ? `$${digits}\\times10^{${Number(exponent)}}$` : `$${digits}$`;
}

/** In points: the text of an A4 article with the usual margins, at 10 pt, and the space round a column. */
const [TEXT_WIDTH, PADDING] = [345, 12];
/** More lines than fit a page need a table that can break. */
const PAGE_LINES = 40;
const NARROW = 56;

/** No less than the width that Computer Modern gives a text. */
const textWidth = (text: string) =>
  [...text].reduce((width, letter) => width + (/[-a-ln-vx-z\d ().,]/.test(letter) ? 5.6 : 10.3), 0);

const numberWidth = (tex: string) => 5 * tex.replace(/\\times/, "xxx").replace(/[$^{}]/g, "").length + 3;

/** A long text is set as a narrow paragraph, and a word that is too long for that may break anywhere. */
function paragraph(source: string, align: string): { tex: string; width: number; height: number } {
  const text = source.replace(/[\s\p{Cc}]+/gu, " ");
  const pieces = text.split(/(?<=\S{24})(?=\S)/u);
  const tex = pieces.map(escaped).join("\\allowbreak{}");
  const whole = textWidth(text);
  const width = Math.ceil(Math.max(NARROW, ...pieces.flatMap((piece) => piece.split(" ")).map(textWidth)));
  if (whole <= width) return { tex, width: whole, height: 1 };
  const ragged = align === "r" ? "\\raggedleft" : "\\raggedright";
  return {
    tex: `\\parbox[b]{${width}pt}{${ragged}\\strut ${tex}\\strut}`,
    width,
    height: Math.ceil((2 * whole) / width),
  };
}

function setColumn(column: WrittenColumn) {
  const values = Array.from(column.values, (_, i) => cellOf(column, i));
  const align = typeof values[0] === "string" ? "l" : "r";
  const cells = [column.name, ...values].map((value) =>
    typeof value === "string"
      ? paragraph(value, align)
      : { tex: cell(value), width: numberWidth(cell(value)), height: 1 },
  );
  return { align, cells, width: PADDING + cells.reduce((widest, { width }) => Math.max(widest, width), 0) };
}

type SetColumn = ReturnType<typeof setColumn>;

/** As many tables as the width of the page requires. Each repeats the first column, which names the rows. */
function blocks([first, ...rest]: SetColumn[]): SetColumn[][] {
  const all = first ? [[first]] : [];
  for (const column of rest) {
    const block = all.at(-1) as SetColumn[];
    const isFull = block.length > 1 && block.reduce((total, { width }) => total + width, column.width) > TEXT_WIDTH;
    if (isFull) all.push([first as SetColumn, column]);
    else block.push(column);
  }
  return all;
}

export function writeLatex(written: readonly WrittenColumn[]): string {
  const columns = written.map(setColumn);
  const rows = columns[0]?.cells.map((_, n) => n) ?? [];
  const lines = rows.reduce((total, n) => total + Math.max(...columns.map(({ cells }) => Number(cells[n]?.height))), 0);
  const isLong = lines > PAGE_LINES;
  const environment = isLong ? "longtable" : "tabular";
  const table = (block: SetColumn[]) => {
    // After a line's end, LaTeX would take [ or * for an option.
    const [header, ...body] = rows.map(
      (n) =>
        `${block
          .map(({ cells }) => cells[n]?.tex)
          .join(" & ")
          .replace(/^[[*]/, "{}$&")} \\\\`,
    );
    return [
      `${isLong ? "" : "\\medskip\\noindent\n"}\\begin{${environment}}{${block.map(({ align }) => align).join("")}}`,
      "\\hline",
      header,
      isLong ? "\\hline\n\\endhead" : "\\hline",
      ...body,
      "\\hline",
      `\\end{${environment}}\n`,
    ].join("\n");
  };
  return `${isLong ? "% Needs \\usepackage{longtable}.\n" : ""}${blocks(columns).map(table).join("\n")}`;
}
