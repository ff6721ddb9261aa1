import type { Place, TableFault } from "#api/tables/table.ts";

/** Reading files and writing them. */
export const files = {
  import: {
    title: "Your data",
    about:
      "CSV, TSV, aligned text, a list of numbers or xlsx, up to 100 MB. Drop a file here, choose one, or paste. It never leaves your browser.",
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
    skipped: (lines: string) => `Not read as points: lines ${lines}.`,
    noFeatures: "Tick at least one column of numbers.",
    tooManyFeatures: "Tick at most 32 columns.",
    tooManyClasses: (count: string) =>
      `That column has ${count} different values, and a lesson shows at most 32 classes.`,
    noRows: "Every row lacks one of the chosen cells.",
    use: "Use these points",
    needsClasses: "This lesson needs points with classes. Choose the column that holds them.",
    useRow: "Use",
    useLine: (line: number) => `Use line ${line}`,
    header: "Header",
    headerLine: (line: number) => `Line ${line} is the header`,
    fileColumn: "Column",
    swap: "Swap rows and columns",
    skip: "Lines to leave out",
    comments: "Lines that begin with # are comments",
    afresh: "Read it afresh",
    likeTotal: (line: number) => `Line ${line} is the sum or the mean of the rows above it. Is it a total?`,
    plot: "The points that were read",
    extent: (name: string, low: string, high: string) => `${name}, from ${low} to ${high}`,
    inOrder: "The rows go from top to bottom.",
    someDrawn: "Only some points are drawn, with the extremes.",
  },
  answers: {
    cyrillic: "windows-1251 (Cyrillic)",
    western: "windows-1252 (Western)",
    point: "The point is decimal",
    comma: "The comma is decimal",
    straysMissing: "Leave such rows out",
    straysText: "The column is text",
    oneNumber: "It is one number",
    columns: "They are columns",
    header: "It is the header",
    notHeader: "It is not the header",
    total: "Leave the total out",
    notTotal: "It is a point",
    skip: "Leave this row out",
  },
  faults: {
    empty: () => "There are no rows of data in it.",
    encoding: () => "It is not text in this encoding. Choose the encoding that it was saved in.",
    decimal: ({ cell, line }) =>
      `“${cell}” on line ${line} can be read in two ways: with a decimal comma, or with a decimal point. Which is it?`,
    binary: () =>
      "It is a binary file, not text. Save the table as CSV or xlsx. If it is UTF-16, choose that encoding.",
    format: ({ format }) => `This format is not read: ${format}. Save the table as CSV or xlsx.`,
    separator: ({ cell, line }) =>
      `Is “${cell}” on line ${line} one number with its thousands spaced, or several columns?`,
    header: ({ cell, line }) => `Is “${cell}” on line ${line} the header? It could also be a row of data.`,
    total: ({ cell, line }) => `Line ${line}, “${cell}”, looks like the total or the mean of the rows above it. Is it?`,
    thousands: ({ cell, line, column }) =>
      `Line ${line} has “${cell}” in the column “${column}”. Read like the other cells, it would be about a thousand times their size. Which mark is decimal in it?`,
    ragged: ({ line }) => `Point ${line} does not have as many numbers as the first.`,
    strays: ({ cell, line, column }) =>
      `Line ${line} has “${cell}” in the column “${column}”, where the other cells are numbers.`,
    quote: ({ line }) => `A quotation mark on line ${line} is not closed, or has text after it.`,
    "long-row": ({ line }) =>
      `Line ${line} has more cells than the table has columns. If a cell holds the separator, put it in quotes.`,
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
      "The trace and the script are of the whole run. The points, the model and the plot are as at the step on screen, but an exported Parzen estimate has all its kernels.",
    forExcel: "CSV with semicolons and decimal commas, for Excel in Russian and most European languages",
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
