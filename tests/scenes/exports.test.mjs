import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { toRows } from "#api/points.ts";
import { readTable } from "#api/tables/read.ts";
import { defaultChoice } from "#web/features/files/columns.ts";
import { jobs } from "#web/features/files/jobs.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { installPython } from "../../scripts/lib/install.mjs";
import { findProgram } from "../../scripts/lib/shell.mjs";
import { show } from "../support/scene.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const python = installPython();
const pdflatex = findProgram(["pdflatex"]);

async function written(id, raw, wanted, format, ownData) {
  const { output } = await show(id, raw, "en", { wanted, ownData });
  return (await jobs.write(format, output)).file.text();
}

/** Runs a script, and reads each line that it prints as a name and some numbers. */
function printed(script) {
  const lines = execFileSync(python, ["-"], { input: script, encoding: "utf8" }).trim().split("\n");
  return Object.fromEntries(
    lines
      .map((line) => line.match(/^([a-z -]+) (.*)$/).slice(1))
      .map(([name, value]) => [name, [JSON.parse(value)].flat(3)]),
  );
}

const closeTo = (values) => [values].flat(3).map((value) => expect.closeTo(value, 7));

describe("scikit-learn repeats", () => {
  test.each([
    ...["gaussian", "diagonal", "spherical", "shared"].map((family) => ({ family })),
    { family: "spherical", ridge: "0.3" },
    { family: "shared", ridge: "0.3" },
    // Without the ridge, this start collapses.
    { k: "5", start: "1", ridge: "0.002" },
  ])("EM with %j", async (given) => {
    const raw = { data: "iris", k: "3", step: "last", ...given };
    const { frame } = (await show("em", raw)).facts;
    const found = printed(await written("em", raw, "script", "py"));
    expect(found).toMatchObject({
      weights: closeTo(frame.weights),
      means: closeTo(frame.means),
      "log-likelihood": closeTo(frame.logLikelihood),
    });
  });

  test.each([{ data: "faithful" }, { data: "duda-hart" }, { data: "moons", k: "5" }])(
    "k-means on $data",
    async (given) => {
      const raw = { ...given, step: "last" };
      const { frame } = (await show("kmeans", raw)).facts;
      expect(printed(await written("kmeans", raw, "script", "py"))).toEqual({
        means: closeTo(frame.means),
        "squared error": closeTo(frame.squaredError),
      });
    },
  );
});

test("there is no script for a run that scikit-learn cannot express", async () => {
  for (const raw of [{ data: "duda-hart" }, { family: "laplace" }, { data: "coins" }])
    expect((await show("em", raw)).offers).toEqual(["trace", "points", "model"]);
});

test.each(LESSON_IDS)("every table that %s exports reads back the same", async (id) => {
  const { offers } = await show(id);
  for (const wanted of offers.filter((kind) => kind === "trace" || kind === "points")) {
    const { output } = await show(id, {}, "en", { wanted });
    const { columns } = await readTable(await (await jobs.write("csv", output)).file.text());
    expect(columns).toEqual(
      output.map(({ name, values, labels }) => ({
        name,
        values: Array.from(values, (v) => (labels ? (labels[v] ?? null) : v)),
      })),
    );
  }
  if (offers.includes("model")) expect(JSON.parse(await written(id, {}, "model", "json"))).toHaveProperty("features");
});

describe("a reader's names stay text", () => {
  const names = ['=cmd|"/c calc"!A1', '"""\n\\input{/etc/passwd} $x_1$ 100% 😀'];
  const ownData = {
    names,
    points: toRows([
      [0, 0],
      [1, 2],
      [2, 1],
      [9, 9],
      [10, 12],
      [12, 10],
    ]),
    classes: ["\\href{x}{y}", "@SUM(A1)}"],
    labels: Int32Array.of(0, 0, 0, 1, 1, 1),
  };
  const raw = { data: "own-test" };

  test("in CSV", async () => {
    const csv = await written("gaussian", raw, "points", "csv", ownData);
    expect(csv).toContain(`"'=cmd`);
    expect(csv).toContain(`"'@SUM`);
    expect((await readTable(csv)).columns.slice(0, 2).map(({ name }) => name)).toEqual(names);
  });

  test("in LaTeX", async () => {
    expect(await written("kmeans", raw, "trace", "tex", ownData)).toContain(
      String.raw`\textbackslash{}input\{/etc/passwd\} \$x\_1\$ 100\%`,
    );
  });

  test("in Python", async () => {
    const script = `${await written("kmeans", raw, "script", "py", ownData)}\nprint("names", [[ord(c) for c in name] for name in FEATURES])`;
    expect(printed(script).names).toEqual([...names.join("")].map((letter) => letter.codePointAt(0)));
  });

  test("in formulas", async () => {
    const { scene } = await show("gaussian", { ...raw, step: "2" }, "en", { ownData });
    const markup = katex.renderToString(scene.working.join(" "), { trust: true, strict: "ignore", output: "html" });
    expect(markup).not.toContain("<a ");
    expect(markup.replace(/<[^>]*>/g, "")).toContain("\\href{x}{y}");
  });
});

test.each([
  ["id,height,weight,sex\n17,170,65,f\n4,182,80,m\n9,165,55,f\n", { features: [1, 2], label: 3 }],
  [",a,b\n0,1.5,2\n1,3,4\n2,3,1\n", { features: [1, 2] }],
  ["x,y,class\n1,5,0\n2,3,1\n3,9,1\n", { features: [0, 1], label: 2 }],
  ["name,score\nAnn,1\nBo,5\nCy,2\n", { features: [1] }],
])("the preview of %j ticks the measurements and not the IDs", async (text, choice) => {
  expect(defaultChoice((await jobs.read(text, {})).table)).toEqual(choice);
});

test.each([
  ["Код", "104 87 310", true],
  ["Student number", "20417 20388 20502", true],
  ["PATIENTID", "9 4 77", true],
  ["row.names", "3 17 8", true],
  ["Номер зачётки", "5512 5519 5470", true],
  ["caseNo", "31 7 12", true],
  ["Number of rooms", "3 1 7", false],
  ["Patient age", "31 77 42", false],
  ["Uric acid", "310 277 402", false],
  ["Код", "1 1 2", false],
  ["Velocity", "9172 9350 9483", false],
])("%s, with %s, is an ID: %s", async (name, cells, isId) => {
  const text = [`x;${name}`, ...cells.split(" ").map((cell, i) => `${i * i}.5;${cell}`)].join("\n");
  expect(defaultChoice((await jobs.read(text, {})).table).features).toEqual(isId ? [0] : [0, 1]);
});

describe.skipIf(!pdflatex)("LaTeX sets on A4, with a header on every page,", () => {
  const folder = scratchFolder();
  const names = ["W".repeat(70), "a name of many, many words [with] $igns & more"];
  const ownData = { names, points: toRows([0, 1, 2, 9, 10, 12].map((x) => [-1e-7 * x, 1e17 * x * x])) };

  test.each([
    ["em", {}],
    ["em", { data: "iris", k: "3", delta: "1e-8" }],
    ["growing-em", {}],
    ["kmeans", {}],
    ["kmeans", { data: "own-wide" }, ownData],
    ["bayes-rule", {}],
    ["parzen-classifier", {}],
    ["compare", {}],
  ])("the trace of %s with %j", async (id, raw, own) => {
    const table = await written(id, raw, "trace", "tex", own?.names && own);
    const document = String.raw`\documentclass[a4paper]{article}\usepackage{longtable}\begin{document}${"\n"}${table}\end{document}`;
    writeFileSync(join(folder, "trace.tex"), document);
    const run = () => execFileSync(pdflatex, ["-halt-on-error", "trace.tex"], { cwd: folder, encoding: "utf8" });
    rmSync(join(folder, "trace.aux"), { force: true });
    // longtable settles its widths in the second run.
    expect([run(), run()][1]).not.toContain("Overfull");
    expect(table.match(/\\endhead/g)?.length).toBe(table.match(/\\begin\{longtable/g)?.length);
  });
});
