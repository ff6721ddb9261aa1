import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { figuresOf, LIMITS, problemsOf } from "#web/base/document/document.ts";
import { plainText } from "#web/base/document/markdown.ts";
import { readDocument } from "#web/base/document/read.ts";
import { applyPatch } from "#web/base/settings/fields.ts";
import { LANGUAGES } from "#web/base/text/index.ts";
import {
  appended,
  fenced,
  inserted,
  literal,
  removed,
  rewritten,
  swapped,
  withFrontMatter,
  withoutRemarks,
} from "#web/features/notes/edits.ts";
import { fromFile, readFile, toFile } from "#web/features/notes/file.ts";
import { readNote, titleOf } from "#web/features/notes/read-note.ts";
import { SAMPLES, sampleSource } from "#web/features/notes/samples.ts";
import { slidesOf } from "#web/features/notes/slides.ts";
import { documentOfPage, savedPage } from "#web/features/share/saved-page.ts";
import { LESSON_IDS, loadChapter } from "#web/lessons/index.ts";
import { noteFixture, problemsIn } from "../support/problems.mjs";
import { show } from "../support/scene.mjs";

const figure = (name, caption = "A caption.") => fenced(`figure ${name}`, { settings: "lesson=em" }, caption);
const PREDICTION = fenced("prediction", { reveal: "step=last" }, "Which?\n\n- [x] This\n- [ ] That");
const SECRET = fenced("remarks", {}, "The secret.");
const joined = (...blocks) => `${blocks.join("\n\n")}\n`;
const outline = (source) => readNote(source).blocks.map(({ kind, name, code }) => code ?? name ?? kind);
const blockOf = (source, name) => readNote(source).blocks.find((block) => block.name === name);

describe("a change to the source", () => {
  const source = joined("# T", "Before.", PREDICTION, figure("a"), figure("b"), "After.");

  test("moves and removes a figure together with its prediction, and nothing else", () => {
    const [a, b] = [blockOf(source, "fig-a"), blockOf(source, "fig-b")];
    expect(swapped(source, a, b)).toBe(joined("# T", "Before.", figure("b"), PREDICTION, figure("a"), "After."));
    expect(removed(source, a)).toBe(joined("# T", "Before.", figure("b"), "After."));
  });

  test("rewrites a block's settings and keeps its caption, or its caption whatever that holds", () => {
    const b = blockOf(source, "fig-b");
    expect(rewritten(source, b, { settings: "lesson=kmeans", until: "3" })).toBe(
      source.replace(figure("b"), fenced("figure b", { settings: "lesson=kmeans", until: "3" }, "A caption.")),
    );
    for (const caption of ["```", "1. First", "```remarks", "a: b"]) {
      const changed = rewritten(source, b, {}, caption);
      expect([outline(changed), plainText(blockOf(changed, "fig-b").caption)]).toEqual([outline(source), caption]);
    }
  });

  test.each(["```js\nopen", "~~~~\nopen\n~~~", "<!-- open", "<script>", "- an item", "> a note", "$$\nx", ""])(
    "adds a figure after %j",
    (ending) => expect(outline(appended(`# T\n\n${ending}`, figure("new"))).at(-1)).toBe("fig-new"),
  );

  test("closes a last figure that was left open before it moves it", () => {
    const open = `Before.\n\n${figure("a").slice(0, -4)}`;
    expect(swapped(open, ...readNote(open).blocks)).toBe(joined(figure("a"), "Before."));
  });

  test("inserts between blocks, wherever the caret is", () => {
    for (let caret = 0; caret <= source.length; caret++) {
      const { source: after, from } = inserted(source, caret, "## New {#new}");
      expect([outline(after).filter((name) => name !== "new"), after.startsWith("## New", from)]).toEqual([
        outline(source),
        true,
      ]);
    }
  });

  test("shows any name as it is", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."a *_`[]()$@eq-<>#|~\\!&") }), (name) => {
        const shown = plainText(blockOf(figure("a", `Data: ${literal(name)}.`), "fig-a").caption);
        expect(shown).toBe(`Data: ${name.replace(/\s+/g, " ")}.`);
      }),
    );
  });
});

describe("the students' copy", () => {
  const pieces = [
    SECRET,
    "~~~remarks\nThe secret.\n~~~",
    "```Remark\nThe secret.\n```",
    "- item\n  ```remarks\n  The secret.\n  ```",
    "```js\nNo end.",
    "$$\nx",
    "[a]: https://a.example",
    "[a]: https://a.example",
    "Text.\n$$\nx\n$$",
    "\tcode",
    "- a\n  - b",
    "> q\nlazy",
    "| a |\n| - |\n| 1 |",
    "Title\n===",
    "<div>",
    figure("a"),
    "```figure open\nsettings: lesson=em\n\nNo end.",
  ];

  test("has no remarks, whatever stands round them", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom("\n", "\n\n", "\n \n\n"))), (parts) => {
        const source = parts.flat().join("");
        expect(withoutRemarks(source, readNote(source))).not.toContain("secret");
      }),
      { numRuns: 2000 },
    );
  });

  test("has all the rest", () => {
    const tight = `Text.\n${SECRET}\n\n---\n`;
    expect(withoutRemarks(tight, readNote(tight))).toBe(joined("Text.", "---"));
    const source = joined("# T", SECRET, "Text.", SECRET, figure("a"));
    expect(withoutRemarks(source, readNote(source))).toBe(joined("# T", "Text.", figure("a")));
  });
});

describe("a document from someone else", () => {
  test.each([
    [">".repeat(5000), "tangled"],
    ["- ".repeat(5000), "tangled"],
    ["*a ".repeat(30_000), "tangled"],
    ["[".repeat(50_000), "tangled"],
    [`${"|a".repeat(2500)}\n${"|-".repeat(2500)}\n${"x\n".repeat(4000)}`, "tangled"],
    [`\`\`\`a\`${"*".repeat(20_000)}x${"*".repeat(20_000)}`, "tangled"],
    [fenced("figure a", { settings: "lesson=constructor" }), "lesson"],
    [fenced("figure a", { settings: "lesson=em&data=nothing" }), "setting"],
    [fenced("figure a", { settings: "lesson=em", show: "data,".repeat(50) }), "setting"],
    [fenced("problem a", { settings: "lesson=em" }, "Well?"), "missing"],
  ])("has a bad block named with its line, and the rest stands: case %#", (block, code) => {
    const { blocks } = readNote(joined("# T", "Before.", block, figure("z")));
    expect(blocks).toMatchObject([{ kind: "text" }, { kind: "fault", code, line: 5 }, { name: "fig-z" }]);
  });

  test("keeps the figures and problems up to the limit", () => {
    const many = (count, make) => readNote(joined(...Array.from({ length: count + 1 }, (_, n) => make(`n${n}`))));
    expect(figuresOf(many(LIMITS.figure, figure))).toHaveLength(LIMITS.figure);
    expect(problemsOf(many(LIMITS.problem, (name) => fenced(`problem ${name}`)))).toHaveLength(LIMITS.problem);
    expect(outline("a\n\n".repeat(LIMITS.characters))).toEqual(["characters"]);
  });

  test("cannot make a figure anything but a lab", () => {
    const settings = "https://example.edu/lab/#lesson=em&k=3&tab=notes&hide=nav&stage=2&editing=a/b";
    expect(figuresOf(readNote(fenced("figure a", { settings })))[0].settings).toEqual({ lesson: "em", k: "3" });
  });

  test.each(["\n---\nseed: 5\n---\n", "--- \n\nseed: 5\n\n---", "---\ndue-date: Monday\nseed: 5\n---\n"])(
    "is an assignment with the front matter %j",
    (front) => {
      expect(readNote(front).seed).toBe(5);
    },
  );

  test.each(["withhold: mark", "withold: marks"])("withholds the marks though it says “%s”", (line) => {
    expect(readNote(`---\nversion: 2\n${line}\n---\n`)).toMatchObject({
      withheld: "marks",
      blocks: [{ code: "setting" }],
    });
  });
});

describe("a file", () => {
  const released = noteFixture("version-2.md");
  const open = (content, name = "a.md") => readFile(new File([content], name), documentOfPage);

  test("is written as it was read, with its data", () => {
    const { source, sets } = fromFile(released);
    expect([source.includes("```data"), [...sets.get("own-1z0slq91iivejs").points.values]]).toEqual([
      false,
      [0, 2, 10, 12],
    ]);
    expect(toFile(source, (id) => sets.get(id))).toBe(released);
  });

  test("reads the same from Windows, and from the page that was downloaded", async () => {
    const page = savedPage("", { version: 4, settings: {}, document: released });
    expect(await open(`\ufeff${released.replaceAll("\n", "\r\n")}`)).toMatchObject(fromFile(released));
    expect(await open(page, "a.html")).toMatchObject(fromFile(released));
  });

  test("leaves out data that has been damaged", () => {
    expect(fromFile(released.replace("[0,2,10,12]", "[0,2,10,13]")).sets.size).toBe(0);
  });

  test.each([
    [Buffer.from("# Лекция", "utf16le"), "a.md", "encoding"],
    [Buffer.from([0xcb, 0xe5, 0xea]), "a.md", "encoding"],
    ["<p>Hello</p>", "a.html", "page"],
    ["a".repeat(LIMITS.characters + 1), "a.md", "characters"],
    ["a\n\n".repeat(LIMITS.lines), "a.md", "lines"],
    ["$a$ ".repeat(LIMITS.formulas + 1), "a.md", "formulas"],
    [new Uint8Array(50_000_001), "a.md", "large"],
  ])("that cannot be opened says why: case %#", async (content, name, why) => {
    expect(await open(content, name)).toBe(why);
  });
});

describe("slides", () => {
  const shapeOf = (source) =>
    slidesOf(readNote(source)).map(({ heading, blocks }) =>
      [plainText(heading), ...blocks.map(({ kind }) => kind)].join(" "),
    );

  test("have one live block each, under their section's heading, and no remarks", () => {
    const long = "Words. ".repeat(60);
    const source = joined(
      "# T",
      "By us.",
      "## 1. A",
      "Short.",
      figure("a"),
      SECRET,
      figure("b"),
      "## B",
      long,
      figure("c"),
      "---",
      "End.",
    );
    expect(shapeOf(source)).toEqual(["T text", "1. A text figure", "1. A figure", "B text", "B figure", "B text"]);
  });

  test("keep a sentence with the formula or the code that it leads into, and a derivation's end for afterwards", () => {
    const full = "Words. ".repeat(105);
    const derivation = fenced("derivation d", { title: "D" }, "Why.\n\n$$x$$");
    expect(shapeOf(joined("## A", full, "It is:", "$$x$$", "## B", derivation, "So."))).toEqual([
      "A text",
      "A text text",
      "B derivation",
      "B text",
    ]);
  });

  test("of an empty document are one", () => expect(shapeOf("")).toEqual([""]));
});

describe.each(LANGUAGES)("in %s", (code) => {
  test.each(LESSON_IDS)("the copy of the chapter %s has all its blocks, and its slides have them too", async (id) => {
    const chapter = await loadChapter(id, code);
    const copy = readNote(withFrontMatter(chapter, {}));
    const essence = ({ blocks }) =>
      blocks.map(({ kind, name, settings, prediction }) => [kind, name, settings, prediction?.reveal]);
    expect(essence(copy)).toEqual(essence(readDocument(chapter)));
    expect(slidesOf(copy).flatMap(({ blocks }) => blocks)).toEqual(
      copy.blocks.filter(({ kind }) => kind !== "heading"),
    );
  });

  test.each(SAMPLES)("the sample %s has no fault, and the live blocks of the English", async (name) => {
    const source = sampleSource(`sample-${name}`, code);
    const live = (text) =>
      readNote(text).blocks.map(({ kind, settings, own, exercise }) => [kind, settings ?? own?.settings ?? exercise]);
    expect([titleOf(source) !== "", live(source).flat().includes("fault")]).toEqual([true, false]);
    expect(live(source)).toEqual(live(sampleSource(`sample-${name}`, "en")));
    for (const { settings, plots } of figuresOf(readNote(source))) {
      const { problems, failure, scene } = await show(settings.lesson, applyPatch(settings, { v: undefined }), code);
      const ids = ["repeat", ...[...scene.plots, ...scene.sidePlots].map(({ id }) => id)];
      expect([problems, failure, plots.filter((id) => !ids.includes(id))]).toEqual([[], undefined, []]);
    }
    const { seed, problems } = await problemsIn(source, code);
    for (const problem of problems)
      expect((await problem.pose({ variant: 1, seed })).parts[0].answer[0]).toBeTypeOf("number");
  });
});
