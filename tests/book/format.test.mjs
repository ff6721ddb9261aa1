import { expect, test } from "vitest";
import { figuresOf } from "#web/base/document/document.ts";
import { readDocument } from "#web/base/document/read.ts";
import { lettersOf } from "#web/features/glossary/notation.ts";
import { nextStep } from "#web/features/reading/next-step.ts";
import { quoteFunction } from "../../scripts/lib/chapters.mjs";
import { firstMisquote, numeralsOf, tokensOf } from "./reading.mjs";

const fenced = (head, ...lines) => [`\`\`\`${head}`, ...lines, "```", ""].join("\n");
const FIGURE = fenced("figure a", "settings: lesson=em&k=3", "show: data, bound, status", "", "A *caption*.");
const PREDICTION = fenced(
  "prediction",
  "reveal: step=last",
  "",
  "Which?",
  "",
  "- [ ] This",
  "- [x] That $x$",
  "",
  "Because.",
);

test("a prediction joins the figure under it, and figures and equations are numbered apart", () => {
  const document = readDocument(
    `# Title\n\nText\n$$\nx\n$$ {#eq-x}\n\n$$y$$\n\n${PREDICTION}\n${FIGURE}\n$$z$$ {#eq-z}\n`,
  );
  expect(figuresOf(document)).toMatchObject([
    {
      settings: { lesson: "em", k: "3" },
      plots: ["data", "bound"],
      panels: ["status"],
      prediction: { right: 1, reveal: { step: "last" }, options: { length: 2 } },
    },
  ]);
  expect(Object.fromEntries(document.numbers)).toEqual({ "eq-x": 1, "eq-z": 2, "fig-a": 1 });
});

test("dollars with a space inside them are text, and TeX is not Markdown", () => {
  const tokens = tokensOf(readDocument("It costs $5 and $6, or $a_1*b_2*c$ by @eq-x.").blocks);
  expect(tokens.flatMap(({ tex, name }) => tex ?? name ?? [])).toEqual(["a_1*b_2*c", "eq-x"]);
});

test.each([
  [fenced("figure b", "show: data"), "missing", "settings"],
  [fenced("figure b", "settings: lesson=em", "hieght: 9"), "setting", "hieght"],
  [fenced("figure b", "settings: lesson=em", "height: tall"), "setting", "height"],
  [PREDICTION.replace("[x]", "[ ]"), "options", ""],
  [PREDICTION, "no-figure", ""],
  [fenced("derivation d", "title: T", "", "Words alone."), "missing", "$$"],
  [fenced("code", "file: core/src/em.cpp", "function: nothing"), "missing", "function"],
  ["## Again {#first}\n", "twice", "first"],
])("a bad block is named with its line, and the rest stands: %j", (block, code, subject) => {
  const { blocks } = readDocument(`---\nversion: 1\n---\n\n## First {#first}\n\n${block}\nText.\n\n${FIGURE}`);
  expect(blocks).toMatchObject([
    { kind: "heading" },
    { kind: "fault", line: 7, code, subject },
    { kind: "text" },
    { kind: "figure" },
  ]);
});

test("a later version is named", () => {
  expect(readDocument("---\nversion: 3\n---\nText.").blocks[0]).toMatchObject({ code: "version", subject: "3" });
});

test("a function is quoted whole, with its comment, and not where it is only declared or called", () => {
  const cpp = `int f(int);\nint g() {\n  return f(1);\n}\nstruct S {\n  /// Why.\n  int f(int x) const {\n    if (x) {\n    }\n  }\n  int h() { return 1; }\n};\n`;
  expect(["f", "h", "k"].map((name) => quoteFunction(cpp, name))).toEqual([
    "/// Why.\nint f(int x) const {\n  if (x) {\n  }\n}",
    "int h() { return 1; }",
    undefined,
  ]);
});

test("the letters of a formula leave out names and the d of dx", () => {
  expect(lettersOf(String.raw`\int \hat p(x)\ln|\Sigma_j|\,\mathrm{d}x + \mathrm{BIC}\text{ so}`)).toEqual([
    "p",
    "x",
    "Σ",
    "j",
  ]);
});

test.each([
  ["It is 0.33, or $-2.5$, of 1,200 and 15%.", undefined],
  ["It is 0.34, or $-2.5$, of 1,200 and 15%.", "0.34"],
  ["It is 0.33, or $2.5$, of 1,200 and 15%.", "2.5"],
  ["It is $-2.5$, or 0.33, of 1,200 and 15%.", "-2.5"],
  ["It is 0.33, or $-2.5$, of 1,200 and 15%, or 16.", "16"],
  ["It is 0.33, or $-2.5$, of 1,200.", "d = 0.15"],
])("the check of quoted numbers finds what is wrong in %j", (text, wrong) => {
  const found = firstMisquote(numeralsOf(readDocument(text).blocks, "en"), { a: 1 / 3, b: -2.5, c: 1200, d: 0.15 });
  expect(found?.slice(0, wrong?.length)).toBe(wrong);
});

test.each([
  [{}, undefined, { kind: "begin", lesson: "a" }],
  [{ b: { finished: false, section: "s" } }, "b", { kind: "resume", lesson: "b", section: "s" }],
  [{ a: { finished: true } }, "a", { kind: "goOn", lesson: "b" }],
  [{ b: { finished: true } }, "b", { kind: "solve", lesson: "b" }],
  [{ c: { finished: true } }, "c", { kind: "goOn", lesson: "a" }],
])("after %j the first page points on", (places, latest, step) => {
  const course = ["a", "b", "c"].map((lesson) => ({ lesson, unsolved: Number(lesson === "b") }));
  expect(nextStep(course, { places, latest })).toEqual(step);
});
