import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable } from "../../dist/estimators.js";

// A plain number is read digit by digit, where it stands, and its text is not kept.

const valuesOf = async (source, options) => (await readTable(source, options)).columns.map(({ values }) => values);

describe("a plain number is the double that Number gives", () => {
  async function expectAsNumber(cells) {
    const text = (mark) => `name;x\n${cells.map((cell) => `a;${cell.replace(".", mark)}`).join("\n")}`;
    for (const decimal of [".", ","])
      expect((await valuesOf(text(decimal), { decimal, total: "keep" }))[1]).toEqual(cells.map(Number));
  }

  test("at the edges", () =>
    expectAsNumber([
      ...["0", "-0", "-0.0", "007", "5.", ".5", "-.5", "0.1", "0.3", "1.234", "-999.999", "1234.567", "1.234e2"],
      ...["9007199254740991", "9007199254740993", "900719925474099.3", "123456789012345678901234567890"],
      ...[`0.${"0".repeat(21)}7`, `0.${"0".repeat(22)}7`, "1E5", "1e+5", "5e-324", "1.7976931348623157e308"],
    ]));

  test("for any digits", () => {
    const cell = fc.stringMatching(/^-?\d{1,19}(\.\d{1,24})?(e-?\d{1,2})?$/);
    return fc.assert(fc.asyncProperty(fc.array(cell, { minLength: 2, maxLength: 30 }), expectAsNumber));
  });
});

describe("simple rows, and those that need Papa Parse, in any order", () => {
  /** Each label, and how it is written. */
  const LABELS = [
    ["a", "a"],
    ["a", '"a"'],
    ["b c", " b c "],
    ["d,e;f", '"d,e;f"'],
    ['5" nail', '"5"" nail"'],
    ['5" nail', '5" nail'],
    ["two\nlines", '"two\nlines"'],
    ["g", '"g" '],
  ];
  const row = fc.record({
    x: fc.integer({ min: -9999, max: 9999 }).map((n) => n / 16),
    quote: fc.constantFrom("", '"'),
    label: fc.constantFrom(...LABELS),
    gap: fc.constantFrom("", "", "\n"),
  });
  const files = [fc.array(row, { minLength: 2, maxLength: 80, size: "max" }), fc.constantFrom(",", ";")];
  const written = (rows, separator) =>
    `x${separator}label${rows.map(({ x, quote, label, gap }) => `\n${gap}${quote}${x}${quote}${separator}${label[1]}`).join("")}`;
  const options = (separator) => ({ separator, decimal: ".", total: "keep" });

  test("give the cells that were written", () =>
    fc.assert(
      fc.asyncProperty(...files, fc.constantFrom("", "\n"), async (rows, separator, end) => {
        expect(await valuesOf(written(rows, separator) + end, options(separator))).toEqual([
          rows.map(({ x }) => x),
          rows.map(({ label }) => label[0]),
        ]);
      }),
    ));

  test("keep count of the lines", () =>
    fc.assert(
      fc.asyncProperty(...files, async (rows, separator) => {
        const text = `${written(rows, separator)}\noops${separator}a`;
        await expect(readTable(`${text}\n`, options(separator))).rejects.toMatchObject({
          place: { line: text.split("\n").length, cell: "oops" },
        });
      }),
    ));

  test("a separator that numbers have too still separates", async () =>
    expect(await valuesOf("sep=e\nxey\n1e2\n3e4\n")).toEqual([
      [1, 3],
      [2, 4],
    ]));
});

describe("far down a table", () => {
  const ROWS = 500;
  const counting = Array.from({ length: ROWS }, (_, i) => i);
  /** Row 400 is on line 402. */
  const table = (usual, odd, head = "x;y") => [head, ...counting.map((i) => (i === 400 ? odd : usual(i)))].join("\n");

  test("a number among labels is the text that was written", async () => {
    const [, labels] = await valuesOf(table((i) => `${i};${i % 7 === 0 ? `00${i}.50` : "a"}`, '400;"1e3"'));
    expect(labels).toEqual(counting.map((i) => (i === 400 ? "1e3" : i % 7 === 0 ? `00${i}.50` : "a")));
  });

  test.each(["1e999", "1.2.3", "1-", "1e"])("the stray %s is refused by its line", (cell) =>
    expect(readTable(table((i) => `${i};0.25`, `400;${cell}`))).rejects.toMatchObject({ place: { line: 402, cell } }),
  );

  test("lines are counted through blank lines, comments and quoted line breaks", () =>
    expect(readTable(table((i) => (i === 300 ? '"a\n# b";1\n\n# note' : "a;1"), "a;oops"))).rejects.toMatchObject({
      place: { line: 405, cell: "oops" },
    }));

  test("a stray's row can be dropped", async () => {
    const text = table((i) => `${i};0.25`, "400;oops");
    expect((await valuesOf(text, { strays: "drop" }))[0]).toEqual(counting.filter((i) => i !== 400));
  });

  test("a lone mark groups thousands, as the rest of its column shows", async () => {
    const [, y] = await valuesOf(table((i) => `${i};850,5`, "400;1.125"));
    expect(y).toEqual(counting.map((i) => (i === 400 ? 1125 : 850.5)));
  });

  test("a short row lacks its last cell, and a doubled tab is closed up", async () => {
    expect((await valuesOf(table((i) => `${i};2`, "400")))[1]).toEqual(counting.map((i) => (i === 400 ? null : 2)));
    const [, y] = await valuesOf(table((i) => `${i}\t2`, "400\t\t9", "x\ty"));
    expect(y).toEqual(counting.map((i) => (i === 400 ? 9 : 2)));
  });

  test("more different words than are remembered stay apart", async () => {
    const words = Array.from({ length: 12_000 }, (_, i) => `w${i % 11_000}`);
    expect((await valuesOf(`x,word\n${words.map((word) => `1.5,${word}`).join("\n")}`))[1]).toEqual(words);
  });
});
