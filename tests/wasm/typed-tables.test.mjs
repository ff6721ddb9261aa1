import { describe, expect, test } from "vitest";
import { readTable, writeCsv } from "../../dist/estimators.js";
import { workbook } from "../support/workbook.mjs";

// Tables as people type, paste and finish them. An expected table is written a row to a line, names first.

async function read(source, options) {
  const { columns } = await readTable(source, options);
  const names = columns.map(({ name }) => name.replace(/^column \d+$/, "_"));
  const cell = (value) => (typeof value === "string" ? `'${value}` : String(value));
  const rows = columns[0].values.map((_, i) => columns.map(({ values }) => cell(values[i])));
  return [names, ...rows].map((cells) => cells.join(" ")).join(" / ");
}

const expectRefusal = (source, words, options) =>
  expect(readTable(source, options)).rejects.toMatchObject({
    code: "bad-table",
    message: expect.stringContaining(words),
  });

const reads = (cases) =>
  test.each(cases)("%j is %s", async (text, expected, options) => {
    expect(await read(text, typeof options === "object" ? options : undefined)).toBe(expected);
  });

describe("missing cells", () =>
  reads([
    ["x;c\n1;−\n2;+\n4;?\n8;null", "x c / 1 '− / 2 '+ / 4 null / 8 'null"],
    ["x,c\n1,-\n5,-", "x c / 1 '- / 5 '-"],
    ["x,c\n1,nan\n2,rice\n4,N/A\n8,#REF!", "x c / 1 'nan / 2 'rice / 4 null / 8 null"],
    ["x,y\n1,-\n2,Na\n4,5\n8,7", "x y / 1 null / 2 null / 4 5 / 8 7"],
    ["Na\n1.5\n2", "Na / 1.5 / 2"],
    ["Lab 3,May\nNa,K\n1.5,2\n3,7", "Na K / 1.5 2 / 3 7"],
  ]));

describe("a lone mark before three digits", () => {
  reads([
    ["x;y\n850,5;1\n1.125;2\n990,25;7", "x y / 850.5 1 / 1125 2 / 990.25 7"],
    ["w\n1,234.5\n0.25\n2,000", "w / 1234.5 / 0.25 / 2000"],
    ["g w\na 18.5\nb 19,125\na 20.25", "g w / 'a 18.5 / 'b null / 'a 20.25", { strays: "missing" }],
    ["g w\na 18.5\nb 19,125\na 20.25", "g w / 'a 18.5 / 'b 19.125 / 'a 20.25", { decimal: "," }],
    ["g w\na 18.5\nb 19,125\na 20.25", "g w / 'a 18.5 / 'b 19125 / 'a 20.25", { decimal: "." }],
  ]);
  test.each([
    ["x\tw\n1\t-3.5\n2\t-4,250\n7\t-2.75", "-4,250"],
    ["x;w\n1;0,5\n2;1.250\n7;0,125", "1.250"],
    ['x,w\n1,18.5\n2,"19,125"\n7,20', "19,125"],
    ["w\n18.5\n19,125\n20.25", "19,125"],
    ["x\ty\n18\t1.5\n19,125\t2.5\n20\t7.1", "19,125"],
  ])("in %j is a stray", (text, cell) => expectRefusal(text, cell));
});

describe("the header", () => {
  reads([
    ["GDP\nстрана;2020;2010;2005\nA;1,5;2;9\nB;3;4;7", "страна 2020 2010 2005 / 'A 1.5 2 9 / 'B 3 4 7"],
    [",2019,2020\nA,1500,2500\nB,3500,4500", "_ 2019 2020 / 'A 1500 2500 / 'B 3500 4500"],
    ["id,2019,2020\n1,1.5,2.5\n2,3.5,4.5", "id 2019 2020 / 1 1.5 2.5 / 2 3.5 4.5"],
    ["2019\t2020\t2021\n1\t2\t3\n4\t5\t7", "2019 2020 2021 / 1 2 3 / 4 5 7"],
    ["Ann,1901,1980\nBo,1920,1999\nCy,1890,1950", "_ _ _ / 'Ann 1901 1980 / 'Bo 1920 1999 / 'Cy 1890 1950"],
    ["Tom,1999,2050\nAnn,2001,3100\nBob,1998,2800", "_ _ _ / 'Tom 1999 2050 / 'Ann 2001 3100 / 'Bob 1998 2800"],
    ["2019,2020\n15,17\n21,30", "2019 2020 / 15 17 / 21 30", { decimal: "." }],
    ["2010,2015,2019\n1.5,2,3\n4,5,7", "2010 2015 2019 / 1.5 2 3 / 4 5 7"],
    ["c,2019.0,2020.0\nA,1,2\nB,4,7", "c 2019.0 2020.0 / 'A 1 2 / 'B 4 7"],
    ["who,pay,rent\nA,1900,2000\nB,3100,700", "who pay rent / 'A 1900 2000 / 'B 3100 700"],
    ["A,2019,2020\nB,1,2", "_ _ _ / 'A 2019 2020 / 'B 1 2", { header: false }],
    ["Doses\n10;20\n1;2\n3;5", "10 20 / 1 2 / 3 5", { header: true }],
    ["Doses\n10;20\n1;2\n3;5", "_ _ / 10 20 / 1 2 / 3 5", { header: false }],
    ["7;8\n10;20\n1;2\n3;5", "10 20 / 1 2 / 3 5", { header: 2 }],
    ["Survey\n\nheight\n170\n182", "height / 170 / 182"],
    ["height\ncm\n170\n182", "height / 170 / 182"],
    ["Survey\nheight\n170\n182", "height / 170 / 182", { header: 2 }],
    ["x\noops\n1\n2", "x / null / 1 / 2", { header: 1, strays: "missing" }],
  ]);
  test.each([
    ["x\noops\n1\n2", "oops"],
    ["Height\n\nn.d.\n1.2\n3.4", "n.d."],
    ["<0.5\n1.2\n3.4", "<0.5"],
    ["x\n(1.5)\n2.2\n5.1", "(1.5)"],
    ["2019,2020\n15,17\n21,30", "2020"],
    ["1995\t2000\n2410\t2500\n3120\t3000", "2000"],
    ["c,2021,2019,2020\nA,1,2,3\nB,4,5,7", "2020"],
    ["country,2020\nA,1.5\nB,3.5", "2020"],
  ])("of %j is asked for", (text, cell) => expectRefusal(text, `${cell}" on line`));
});

describe("doubled separators", () => {
  reads([
    ["x\t\ty\n1\t2\n3\t\t\t5", "x y / 1 2 / 3 5"],
    ["long name\ty\n1\t\t2\n3\t\t5", "long name y / 1 2 / 3 5"],
    ["a\t\t1\nlonger\t2\nb\t\t7", "_ _ / 'a 1 / 'longer 2 / 'b 7"],
    ["x\ty\t\n1\t2\t\n3\t\t5\t\n\t6\t9\t", "x y / 1 2 / 3 5 / 6 9"],
    ["x\ty\tz\n1\t\t2\n3\t5\t\n6\t7\t9", "x y z / 1 null 2 / 3 5 null / 6 7 9"],
    ["1\t\t3\n4\t5\n7\t8\n1\t2\t9", "_ _ _ / 1 null 3 / 4 5 null / 7 8 null / 1 2 9"],
    ["x;y;note\n1;2\n3;5\n;9;late", "x y note / 1 2 null / 3 5 null / null 9 'late"],
  ]);
  test("beside a missing cell are refused", () => expectRefusal("x\ty\tz\n1\t2\t3\n4\t\t\t5\n6\t7\t9", "Row 3"));
});

describe("lists", () => {
  const [line, plane] = ["_ / 1.5 / -2 / 7", "_ _ / 1.5 2 / -3 4.5"];
  reads([
    ...[
      "1.5 -2 7",
      "1.5,-2,7\n",
      "1.5\t-2\t7",
      "1,5; −2; 7",
      "1,5 -2 7",
      "1.5, -2, 7.",
      '"1,5","-2","7"',
      "1.5|-2|7",
      "(1.5, -2, 7)",
      "{1,5; -2; 7}",
      "[1.5, -2,\n 7]",
      "[\n  1.5,\n  -2,\n  7\n]",
      "[ 1.5 -2.   7. ]",
      "c(1.5, -2, 7)",
      "np.array([1.5, -2, 7])",
      "[1] 1.5 -2.0\n[3] 7.0",
      "[[1.5], [-2], [7]]",
    ].map((text) => [text, line]),
    ...[
      "(1.5, 2)\n(-3, 4.5)",
      "(1.5,2) (-3,4.5)",
      "(1,5; 2), (-3; 4,5)",
      "(1,5; 2);\n(-3; 4,5).",
      "A(1,5; 2), B(-3; 4,5)",
      "[(1.5, 2), (-3, 4.5)]",
      "X = [[1.5, 2],\n     [-3, 4.5]]",
      "[[ 1.5  2. ]\n [-3.   4.5]]",
      "array([[1.5, 2], [-3, 4.5]])",
      "{{1.5, 2}, {-3, 4.5}}",
      "[1.5 2; -3 4.5]",
      "[1.5, 2; -3, 4.5];",
      "[1.5, 2]\n[-3, 4.5]",
    ].map((text) => [text, plane]),
    ["Height, cm\n170 165 180 175", "Height, cm / 170 / 165 / 180 / 175"],
    ["1.2, 3.4,\n7.8, 9.1,\n3.3", "_ / 1.2 / 3.4 / 7.8 / 9.1 / 3.3"],
    ["x1 = (1, 2)\nx2 = (3, 7)", "_ _ / 1 2 / 3 7"],
    ["x = [1, 2, 7]", "x / 1 / 2 / 7"],
    ["рост: 170, 182, 165", "рост / 170 / 182 / 165"],
    ["height,170,182,165", "height / 170 / 182 / 165"],
    ["Heights\n170, 182, 165", "Heights / 170 / 182 / 165"],
    ["x, y\n(1, 2)\n(3,7)", "x y / 1 2 / 3 7"],
    ["[[1, 2]]", "_ _ / 1 2"],
    ['[(1, 2, "a"), (3, 7, "b")]', "_ _ _ / 1 2 'a / 3 7 'b"],
    ["(1, 2) a\n(3, 7), b", "_ _ _ / 1 2 'a / 3 7 'b"],
    ["x y z\n1 2 7", "x y z / 1 2 7"],
    ["1,5, 2,5, 7", "_ / 1.5 / 2.5 / 7", { decimal: "," }],
    ["1,5, 2,5, 7", "_ / 1 / 5 / 2 / 5 / 7", { decimal: "." }],
    ["(1.5)\n(2)", "(1.5) / '(2)"],
  ]);
  test.each([
    ["1,5, 2,5, 7", "decimal comma"],
    ["1, 2, oops, 7", "oops"],
    ["(1, 2), (3, 4, 5), (6, 7)", "Point 2"],
  ])("%j is refused", (text, words) => expectRefusal(text, words));

  test("may be longer than a table is wide", async () => {
    const numbers = Array.from({ length: 5000 }, (_, n) => n / 4);
    expect((await readTable(numbers.join(", "))).columns[0].values).toEqual(numbers);
  });
});

describe("other forms", () => {
  reads([
    ["x | y\n--|--\n1 | 2\n3 | 7", "x y / 1 2 / 3 7"],
    ["+---+---+\n| c | y |\n+---+---+\n| a | 2 |\n| b | 7 |\n+---+---+", "c y / 'a 2 / 'b 7"],
    ["```csv\nx\n1\n7\n```", "x / 1 / 7"],
    ["share\n12.5 %\n0\n-4%", "share / 12.5 / 0 / -4"],
    ["x,y\ntall,1,2\ntall,3,7", "row x y / 'tall 1 2 / 'tall 3 7"],
    ["Lab 3\nx;1;2;7\nkind;a;b;a", "x kind / 1 'a / 2 'b / 7 'a", { transpose: true }],
    ["n;x\n1;5\nlost;6\n3;9", "n x / 1 5 / 3 9", { strays: "drop" }],
    ["x\n1\noops\n7\n900", "x / 1 / 7", { skip: [3, 5] }],
    ["c,x\n#a,1\nb,7", "c x / '#a 1 / 'b 7", { comments: false }],
    ["1 10:30\n2 11:45", "_ _ / 1 '10:30 / 2 '11:45"],
    ["x y\n1 100\n2 250", "x y / 1 100 / 2 250"],
    ["Radial velocity\n9 172\n10 350", "Radial velocity / 9172 / 10350", { separator: "none" }],
    ["Radial velocity\n9 172\n10 350", "Radial velocity / 9 172 / 10 350", { separator: "spaces" }],
  ]);
  test.each([
    ["share\n12%\n0.4\n30%", "0.4"],
    ["Radial velocity\n9 172\n10 350", "9 172"],
    ["9 172\n10 350", "9 172"],
    ["% Iris\n@RELATION iris\n@DATA\n1,2", "ARFF"],
    ["+1 1:0.5 3:2\n-1 2:0.25", "LIBSVM"],
    ["1 1:5 2:12\n2 1:7 2:30", "LIBSVM"],
    ["\\begin{tabular}{rr}\n1 & 2 \\\\\n\\end{tabular}", "LaTeX"],
    ["x & y \\\\\n1.5 & 2 \\\\ \\hline\n3 & 7", "LaTeX"],
    ['[{"x": 1, "y": 2}]', "CSV"],
    ["<table><tr><td>1</td></tr></table>", "CSV"],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "binary"],
    [Buffer.from("255044462d312e340a25e2e3cfd30a", "hex"), "binary"],
    [Buffer.from("1\0\0\x002"), "binary"],
  ])("%j is refused, naming %s", (source, words) => expectRefusal(source, words));
});

describe("a last row", () => {
  const body = ["170,5;65", "182;80,2", "165;55", "176;71,3", "188;86"];
  const sheet = (...foot) => ["№;Рост;Вес", ...body.map((row, i) => `${i + 1};${row}`), ...foot].join("\n");
  const named = (foot) => ["who;h;w", ...body.map((row, i) => `${"ABCDE"[i]};${row}`), foot].join("\n");

  test.each([
    sheet("Итого;881,5;357,5"),
    sheet(";881,5;357,5"),
    sheet("6;881,5;357,5"),
    sheet("15;881,5;357,5"),
    sheet("Ø;176,3;71,5"),
    sheet("Ø;176;72"),
    sheet("Σ;;357,5"),
    sheet("Summe;881,5;357,5", "Mittel;176,3;71,5"),
    sheet("Mean;176,3;71,5", "SD;9,1;12,3"),
    sheet("Всего;881,5;357,5", "Среднее;176,3;71,5", "Min;165;55"),
    named("Total;881,5;357,5\nCount;5;5"),
    named("Mean;176,3;71,5\nStd dev;9,1;12,3"),
    named("Итого по группе;881;357"),
    named("Alle;881,5;357,5").replace(/$/gm, ";7").replace(/7$/, "0,55").replace("w;7", "w;r"),
    "who;h\nA;170,5\nB;182\nC;165\nD;176\nE;188\nСр. знач.;176,3",
    named("Yhteensä;881,5;357,5"),
    named("Keskiarvo;176,3;71,5"),
    "h\n170,5\n182\n165\n176\n188\n881,5",
  ])("that sums up %j is queried, and can be dropped", async (text) => {
    await expectRefusal(text, "total");
    await expectRefusal(text, "total", { strays: "missing" });
    const { columns } = await readTable(text, { total: "drop" });
    expect(columns.map(({ values }) => values)).toContainEqual([170.5, 182, 165, 176, 188]);
  });

  test("can be kept", async () => {
    expect((await readTable(sheet("6;881,5;357,5"), { total: "keep" })).columns[1].values).toHaveLength(6);
  });

  reads([
    ["x\n0\n2\n10\n12", "x / 0 / 2 / 10 / 12"],
    ["x,y\n0,0\n2,0\n0,2\n2,2\n1,1", "x y / 0 0 / 2 0 / 0 2 / 2 2 / 1 1"],
    ["state,x\nNY,1\nCA,5\nSD,9", "state x / 'NY 1 / 'CA 5 / 'SD 9"],
    ["who,x\nAnn,1\nBo,5\nMax,2", "who x / 'Ann 1 / 'Bo 5 / 'Max 2"],
  ]);
});

describe("a workbook", () => {
  const rows = [["c", "x"], ["# checked"], ["#1", 1.5], ["# 2", 7]];

  test("keeps labels that begin with #", async () => {
    expect(await read(workbook({ Data: rows }))).toBe("c x / '#1 1.5 / '# 2 7");
  });

  test("gives a hidden sheet only by name", async () => {
    const book = workbook({ Old: [["z"], [8], [9]], Data: rows }, ["Old"]);
    expect((await readTable(book)).sheet).toBe("Data");
    expect(await read(book, { sheet: "Old" })).toBe("z / 8 / 9");
  });
});

test("a table written with decimal commas has semicolons, and reads back", async () => {
  const columns = [
    { name: "рост, см", values: [170.5, 1.5e-7, null] },
    { name: "c", values: ["a;b", "1,5", "5%"] },
  ];
  const csv = writeCsv(columns, { decimal: "," });
  expect(csv).toBe(`"рост, см";"c"\n170,5;"a;b"\n1,5e-7;"'1,5"\nNA;"'5%"\n`);
  expect((await readTable(csv)).columns).toEqual(columns);
});
