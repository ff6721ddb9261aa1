import type { Place, TableFault } from "#api/tables/table.ts";

/** Reading files and writing them. */
export const files = {
  import: {
    title: "Your data",
    about:
      "CSV, TSV, aligned text or xlsx, up to 100 MB. Drop a file here, choose one, or paste. It never leaves your browser.",
    file: "File",
    paste: "Or paste a table",
    reading: "Reading…",
    encoding: "Encoding",
    sheet: "Sheet",
    label: "Classes are in",
    noLabel: "no column",
    preview: "What was read",
    column: (n: string) => `column ${n}`,
    line: "Line",
    rows: (count: string) => `Points: ${count}.`,
    leftOut: (count: string, lines: string) => `Rows left out for a missing cell: ${count} (on lines ${lines}).`,
    skipped: (lines: string) => `Taken for a title or a note: lines ${lines}.`,
    noFeatures: "Tick at least one column of numbers.",
    tooManyFeatures: "Tick at most 32 columns.",
    tooManyClasses: (count: string) =>
      `That column has ${count} different values, and a lesson shows at most 32 classes.`,
    noRows: "Every row lacks one of the chosen cells.",
    use: "Use these points",
    forget: "Forget all my stored data",
    reallyForget: "Press again to erase it for good",
    point: "The point is decimal",
    comma: "The comma is decimal",
    straysMissing: "Leave such rows out",
    straysText: "The column is text",
  },
  faults: {
    empty: () => "There are no rows of data in it.",
    encoding: () => "It is not text in this encoding. Choose the encoding that it was saved in.",
    decimal: ({ cell, line }) =>
      `“${cell}” on line ${line} can be read in two ways: with a decimal comma, or with a decimal point. Which is it?`,
    strays: ({ cell, line, column }) =>
      `Line ${line} has “${cell}” in the column “${column}”, where the other cells are numbers.`,
    quote: ({ line }) => `A quotation mark on line ${line} is not closed, or has text after it.`,
    "long-row": ({ line }) =>
      `Line ${line} has more cells than the header. If a cell holds the separator, put it in quotes.`,
    workbook: () => "It is a zip archive, but not a readable xlsx workbook. Save it as xlsx or CSV.",
    "old-workbook": () => "It is an old xls workbook, or has a password. Save it as xlsx or CSV.",
    sheet: () => "The workbook has no such sheet.",
    bytes: () => "The file is larger than 100 MB.",
    rows: () => "The table has more than 1,000,000 rows.",
    columns: () => "The table has more than 1,000 columns.",
    unpacked: () => "The workbook unpacks to more than 250 MB or 40 million cells. Save the sheet as CSV.",
  } satisfies Record<TableFault, (place: Place) => string> as Record<TableFault, (place: Place) => string>,
  export: {
    title: "Export",
    about:
      "A run’s trace has every step. The rest is as at the step on screen, but a Parzen estimate always has all its kernels.",
    kinds: {
      "trace-csv": "Trace as CSV",
      "trace-tex": "Trace as LaTeX",
      "points-csv": "Points as CSV",
      "model-json": "Model as JSON",
      "script-py": "Python script",
      "plot-png": "Plot as PNG",
    },
    noScript:
      "There is a script for finished runs of k-means and of Gaussian EM that scikit-learn can repeat: nothing held fixed, no collapse and no empty cluster.",
    byHand: "If nothing was downloaded, copy it from here",
  },
};
