import fc from "fast-check";
import { expect, test } from "vitest";
import { readTable, writeCsv } from "../../dist/estimators.js";

test("any table that is written reads back the same", async () => {
  const awkward = fc.constantFrom(
    "NA",
    "-",
    "1,5",
    "007",
    "=1+1",
    "'x",
    "'=x",
    " a ",
    "#1",
    "sep=;",
    'a"b',
    "a;b",
    "a\nb",
    "1 2",
    "рост",
  );
  const text = fc.oneof(awkward, fc.string({ minLength: 1, unit: "grapheme" }), fc.string({ minLength: 1 }));
  const number = fc
    .oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: 0, max: 2000 }), fc.constant(1.234))
    .map((value) => value + 0);
  const table = fc.integer({ min: 1, max: 6 }).chain((rows) => {
    const column = (cell) =>
      fc.record(
        { name: text, values: fc.array(fc.option(cell), { minLength: rows, maxLength: rows }) },
        { noNullPrototype: true },
      );
    return fc.array(fc.oneof(column(number), column(text)), { minLength: 1, maxLength: 4 });
  });
  const roundTrip = async (columns) => {
    const csv = writeCsv(columns);
    expect((await readTable(csv)).columns).toEqual(columns);
  };
  await fc.assert(fc.asyncProperty(table, roundTrip), { seed: 2, numRuns: 5000 });
});

test("a spreadsheet finds no formula in what is written", () => {
  const csv = writeCsv([
    { name: "=A1", values: ["+1x", "-a", "@b", "\t=c"] },
    { name: "y", values: [-1, 2, 3, 4] },
  ]);
  expect(csv).toBe(`"'=A1","y"\n"'+1x",-1\n"'-a",2\n"'@b",3\n"'\t=c",4\n`);
});
