import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, readTable } from "../../dist/estimators.js";
import { workbook } from "../support/workbook.mjs";

const read = async (source, options) =>
  Object.fromEntries((await readTable(source, options)).columns.map(({ name, values }) => [name, values]));
const valuesOf = async (source, options) => (await readTable(source, options)).columns.map(({ values }) => values);

const clean = { x: [1234.5, -2, 0.25], y: [10, 20, 3000] };

test.each([
  ["old Mac line ends", "x,y\r1234.5,10\r-2,20\r0.25,3000"],
  ["spaces after the commas", 'x, "y"\n1234.5, 10\n-2, 20\n.25, 3e3\n'],
  ["quoted thousands", 'x,y\n"1,234.5",10\n-2,20\n0.25,"3,000"\n'],
  ["quoted decimal commas", 'x,y\n"1234,5",10\n-2,20\n"0,25",3000\n'],
  ["spaced thousands", "x;y\n1 234,5;10\n−2;20\n0,25;3\u00a0000\n"],
  ["dotted thousands", "x;y\n1.234,5;10\n-2;20\n0,25;3.000\n"],
  ["spaces and decimal commas", "x y\n1234,5 10\n-2 20\n0,25 3000\n"],
  ["aligned, with spaced thousands", "      x      y\n1 234,5     10\n     -2     20\n   0,25  3 000\n"],
  ["a title with commas over semicolons", "Lab 3, group 2, May\n\nx;y\n1234,5;10\n-2;20\n0,25;3000\n"],
  ["a title of two cells", "Exported,2024\nx,y\n1234.5,10\n-2,20\n0.25,3000\n"],
  ["a title over aligned text", "My own lab data\nx y\n1234.5 10\n-2 20\n0.25 3000\n"],
  ["comments and a footnote", "# it's \"raw\nx,y\n1234.5,10\n# checked\n-2,20\n0.25,3000\n\nSource: me\n"],
  ["a separator at the end of each line", "x;y;\n1234,5;10;\n-2;20;\n0,25;3000;\n"],
  ["a margin", ",x,y\n,1234.5,10\n,-2,20\n,0.25,3000\n"],
  ["a row of units", "x;y\nkm/s;min\n1234,5;10\n-2;20\n0,25;3000\n"],
  ["a title, and units in brackets", "Lab 3,May\nx,y\n[furlongs],(days)\n1234.5,10\n-2,20\n0.25,3000\n"],
  ["dashes for no units", "x,y\n-,-\n1234.5,10\n-2,20\n0.25,3000\n"],
  ["an underlined header", "     x     y\n------  ----\n1234.5    10\n    -2    20\n  0.25  3000\n"],
  ["full-width digits", "x,y\n１２３４．５,10\n-2,20\n0.25,3000\n"],
])("%s", async (_, text) => {
  expect(await read(text)).toEqual(clean);
});

test.each([
  ["x\n1,5\n2,5\n", [[1.5, 2.5]]],
  ["1,5\n2\n3,25\n", [[1.5, 2, 3.25]]],
  [
    "x,y\n1,5\n2,5\n",
    [
      [1, 2],
      [5, 5],
    ],
  ],
  [
    "1,234,567\n2,345,678\n",
    [
      [1, 2],
      [234, 345],
      [567, 678],
    ],
  ],
  [
    "170 165\n182 180\n",
    [
      [170, 182],
      [165, 180],
    ],
  ],
  ["pay\n1 200\n35 000\n900\n", [[1200, 35000, 900]]],
  ["1.234\n2.345\n", [[1.234, 2.345]]],
  [
    "1, 2\n3, 4\n",
    [
      [1, 3],
      [2, 4],
    ],
  ],
  [
    "1,5,a\n2,5,b\n",
    [
      [1, 2],
      [5, 5],
      ["a", "b"],
    ],
  ],
  [
    "x,c\n1,a;b\n2,c;d\n",
    [
      [1, 2],
      ["a;b", "c;d"],
    ],
  ],
  [
    "x,y,z\n1,2\n3,?,4\n#DIV/0!,null,N/a\n",
    [
      [1, 3, null],
      [2, null, null],
      [null, 4, null],
    ],
  ],
  [
    ",0,1\n0,1.5,2\n1,3,4\n",
    [
      [0, 1],
      [1.5, 3],
      [2, 4],
    ],
  ],
  ["name\nAnna Lee\nBo Li\n", [["Anna Lee", "Bo Li"]]],
  [
    `${"1,5\n".repeat(300)}2.5,7\n`,
    [
      [...Array(300).fill(1), 2.5],
      [...Array(300).fill(5), 7],
    ],
  ],
])("%j is read as it was meant", async (text, expected) => {
  expect(await valuesOf(text)).toEqual(expected);
});

test.each([
  ['"x" "y"\n"1" 3.6 79\n"2" 1.8 54\n', [1, 2]],
  ["x\ty\n7\t3.6\t79\n4\t1.8\t54\n", [7, 4]],
  ["     x   y\n0  3.6  79\n1  1.8  54\n", [0, 1]],
])("%j has no name for its row names, as in R and pandas", async (text, row) => {
  expect(await read(text)).toEqual({ row, x: [3.6, 1.8], y: [79, 54] });
});

test("a blank cell in aligned text stays in its column", async () => {
  const text =
    "  x     y     z\n1.0  20.5   3.0\n4.0         6.0\n      8.0   9.0\n1.5   2.5\n2.0   1.0  10.0\n7.0   1.0   1.0\n";
  expect(await read(text)).toEqual({
    x: [1, 4, null, 1.5, 2, 7],
    y: [20.5, null, 8, 2.5, 1, 1],
    z: [3, 6, 9, null, 10, 1],
  });
  expect(await read("x y z\n1 2 3\n10 20\n4 5 6\n")).toEqual({ x: [1, 10, 4], y: [2, 20, 5], z: [3, null, 6] });
});

test.each(["Velocity (km/s)", "Velocity, km/s", "Скорость км/с"])(
  "%j heads one column of spaced thousands",
  async (name) => {
    expect(await read(`${name}\n9 172\n9 350\n10 227\n`)).toEqual({ [name]: [9172, 9350, 10227] });
  },
);

test.each([
  "Iris data, 1936\na,1.5,2\na,2.5,3\nb,3.5,4\n",
  "Group;7;\nkind;x;y\na;1,5;2\na;2,5;3\nb;3,5;4\n",
  "Table 1\nkind x\na 1.5\na 2.5\nb 3.5\n",
])("the title of %j is not data, though it has a number", async (text) => {
  expect((await valuesOf(text)).slice(0, 2)).toEqual([
    ["a", "a", "b"],
    [1.5, 2.5, 3.5],
  ]);
});

test("names that happen to be units are still the header", async () => {
  expect(await read("Pendulum\nm,h\n1,2.5\n3,4.5\n")).toEqual({ m: [1, 3], h: [2.5, 4.5] });
  expect(await read("Lab 3;May\nm;h\n1;2.5\n3;4.5\n")).toHaveProperty("m", [1, 3]);
});

test.each([
  ['x\n"1,234"\n"2,345"\n', [[1234, 2345]], [[1.234, 2.345]]],
  [
    "170,65\n182,80\n",
    [
      [170, 182],
      [65, 80],
    ],
    [[170.65, 182.8]],
  ],
  [
    "Length, cm\n1,5\n2,5\n",
    [
      [1, 2],
      [5, 5],
    ],
    [[1.5, 2.5]],
  ],
])("%j is ambiguous until the decimal mark is chosen", async (text, withPoint, withComma) => {
  await expect(readTable(text)).rejects.toMatchObject({
    code: "bad-table",
    message: expect.stringContaining("decimal comma"),
  });
  expect(await valuesOf(text, { decimal: "." })).toEqual(withPoint);
  expect(await valuesOf(text, { decimal: "," })).toEqual(withComma);
});

test.each([
  ["x,y\n1,2\n\noops,3\n4,5\n", 'Row 4 has "oops"'],
  ["x,y\noops,2\n1,3\n4,5\n", 'Row 2 has "oops"'],
  ["kind,x\na,oops\na,1.4\nb,2\n", 'Row 2 has "oops"'],
  ["x,y\nerr,NA\n1,2\n3,4\n", 'Row 2 has "err"'],
  ["Anna,1\nBo,oops\nCy,3\nDi,4\n", 'Row 2 has "oops"'],
  ["x;y\n1,5;2\n2,5;3\n4.5;5\n", 'Row 4 has "4.5"'],
  ["x,y\n1.5,2\n1,5,2\n3.5,4\n", "Row 3 has 3 cells"],
  ["x,y\n1,5,2,5\n3,5,4,5\n", "Row 2 has 4 cells"],
  ['x,y\n1,"a\n2,b\n', "line 2"],
  ["x,y\n", "no rows"],
])("%j is refused with its place", async (text, words) => {
  await expect(readTable(text)).rejects.toMatchObject({ code: "bad-table", message: expect.stringContaining(words) });
});

test("a stray word can be made a missing cell, or its column text", async () => {
  expect(await valuesOf("x\n1\noops\n3\n", { strays: "missing" })).toEqual([[1, null, 3]]);
  expect(await valuesOf("x\n1\noops\n3\n", { strays: "text" })).toEqual([["1", "oops", "3"]]);
});

describe("a workbook", () => {
  const book = workbook({
    About: [["Measured in May"]],
    Data: [[null, "Lab 3"], [], [null, "x", "y"], [null, 1234.5, 10], [null, "-2", 20], [null, "0,25", 3000]],
    More: [["z"], [1.234], [5.678]],
  });

  test("gives its first sheet with data, or the one asked for", async () => {
    expect(await read(book)).toEqual(clean);
    expect(await readTable(book, { sheet: "More" })).toEqual({
      columns: [{ name: "z", values: [1.234, 5.678] }],
      sheets: ["About", "Data", "More"],
      sheet: "More",
    });
  });

  test.each([
    ["one far-off cell", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'],
    ["a part that unpacks to 260 MB", " ".repeat(260 * 2 ** 20)],
  ])("with %s is too large", async (_, rows) => {
    await expect(readTable(workbook({ Sheet: rows }))).rejects.toMatchObject({ code: "too-large" });
  });

  test("that is damaged gives a table or an InputError", async () => {
    const damage = fc.asyncProperty(fc.nat(book.length - 1), fc.nat(255), (at, byte) =>
      expectTableOrRefusal(book.with(at, byte)),
    );
    await fc.assert(damage, { seed: 4, numRuns: 400 });
  });
});

test.each([
  ["rows", "1\n".repeat(1_000_001)],
  ["100 MB", new Uint8Array(100 * 2 ** 20 + 1)],
  ["columns", `${"1;".repeat(1001)}\n`.repeat(2)],
])("a table past the limit on %s is too large", async (words, source) => {
  await expect(readTable(source)).rejects.toMatchObject({ code: "too-large", message: expect.stringContaining(words) });
});

async function expectTableOrRefusal(source) {
  const result = await readTable(source).catch((error) => error);
  if (result instanceof Error) return void expect(result).toBeInstanceOf(InputError);
  expect(new Set(result.columns.map(({ values }) => values.length)).size).toBe(1);
  for (const { values } of result.columns) {
    const present = values.filter((value) => value !== null);
    expect(present.every(Number.isFinite) || present.every((value) => typeof value === "string")).toBe(true);
  }
}

test("arbitrary bytes give a table or an InputError", async () => {
  const tableLike = fc.string({ unit: fc.constantFrom(...'0123,,;;..\t  \n\n\r"#-eNAx'), size: "medium" });
  await fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array(), tableLike), expectTableOrRefusal), {
    seed: 1,
    numRuns: 5000,
  });
});
