import katex from "katex";
import { describe, expect, test } from "vitest";
import { controlNamed } from "#web/app/view/book/figure-choice.ts";
import { dataControls } from "#web/app/view/data-controls.ts";
import { figuresOf, stagesOf, TABLES } from "#web/base/document/document.ts";
import { namesOf } from "#web/base/document/read.ts";
import { change } from "#web/base/settings/change.ts";
import { readLink } from "#web/base/settings/link.ts";
import { LANGUAGES, loadLanguage } from "#web/base/text/index.ts";
import { lettersOf, notationOf } from "#web/features/glossary/notation.ts";
import { loadBank, ownSet } from "#web/lessons/exercises.ts";
import { loadGlossary } from "#web/lessons/glossary.ts";
import { card, LESSON_IDS, loadLesson, rulesOf } from "#web/lessons/index.ts";
import { patchFor } from "#web/ui/controls/control.ts";
import { TEX_OPTIONS } from "#web/ui/formula.ts";
import { keepingTermsWhole } from "#web/ui/line-breaks.ts";
import released from "../fixtures/stages.json";
import { showFigure } from "./figures.mjs";
import { firstMisquote, neutral, numeralsOf, readChapter, sectionsOf, tokensOf, wordsOf } from "./reading.mjs";

/** Letters that need no explaining. */
const CONSTANTS = ["e", "π"];

const texIn = (prose) => [...prose.matchAll(/\$([^$]+)\$/g)].map(([, tex]) => tex);
const withoutSources = (chapter) => {
  const { sources: _, ...rest } = sectionsOf(chapter);
  return rest;
};

describe.each(LESSON_IDS)("%s", (id) => {
  const earlier = LESSON_IDS.slice(0, LESSON_IDS.indexOf(id) + 1);
  const checks = () => import(`./checks/${id}.mjs`);

  describe.each(LANGUAGES)("in %s", (code) => {
    test("has all the parts of a chapter, and no fault", async () => {
      const chapter = await readChapter(id, code);
      const kinds = chapter.blocks.map(({ kind }) => kind);
      expect(chapter.blocks.filter(({ kind }) => kind === "fault")).toEqual([]);
      expect(chapter.title).not.toEqual([]);
      expect(kinds).toEqual(expect.arrayContaining(["derivation", "code", "problem"]));
      expect(figuresOf(chapter).length).toBeGreaterThanOrEqual(6);
      expect(Object.keys(sectionsOf(chapter)).slice(-2)).toEqual(["summary", "sources"]);
      expect(chapter.blocks.flatMap(namesOf).filter((name) => name.startsWith("line-"))).toEqual([]);
      const own = ownSet(await loadBank([id], code), id);
      expect(own).toEqual(expect.arrayContaining(chapter.blocks.flatMap(({ exercise }) => exercise ?? [])));
      expect(own).toHaveLength(card(id).exercises);
    });

    test("has figures that start, each with one or two controls", async () => {
      for (const figure of figuresOf(await readChapter(id, code))) {
        const { name, plots, panels, controls, prediction, caption } = figure;
        expect([plots.length <= 2, controls.length <= 2, caption.length > 0], name).toEqual([true, true, true]);
        for (const more of [{}, ...(prediction ? [prediction.reveal] : [])]) {
          const { scene, failure, problems, common, settings, data, ...shown } = await showFigure(figure, more, code);
          expect([failure, problems], name).toEqual([undefined, []]);
          const all = [...shown.controls, ...dataControls(common, settings, data)];
          const present = {
            ...Object.fromEntries(plots.map((plot) => [plot, shown.plots.find(({ id }) => id === plot)])),
            ...Object.fromEntries(controls.map((control) => [control, controlNamed(all, control)])),
            ...Object.fromEntries(TABLES.map((table, n) => [table, !panels.includes(table) || scene.tables[n]])),
            repeat: !panels.some((panel) => panel.startsWith("repeat-")) || shown.facts.repeat,
          };
          expect(
            Object.keys(present).filter((part) => !present[part]),
            name,
          ).toEqual([]);
        }
      }
    });

    test("has formulas that typeset, and explains every letter in them and in its exercises", async () => {
      const { symbols, terms } = (await loadGlossary(code)).get(id);
      const { text } = await loadLesson(id, code);
      const prose = [
        ...Object.values(symbols),
        ...text.article,
        ...[...(await loadBank([id], code)).values()].flatMap(({ text: { ask, parts = {}, method, hints } }) => [
          ...[ask, ...Object.values(parts)].map((words) => words.replace(/@\w+(:\w+)?/g, "1")),
          method,
          ...Object.values(hints),
        ]),
      ];
      const formulas = [
        ...tokensOf((await readChapter(id, code)).blocks).flatMap(({ tex }) => tex ?? []),
        ...prose.flatMap(texIn),
        ...Object.keys(symbols),
      ];
      for (const tex of [...formulas, ...Object.values(terms).flatMap(({ meaning }) => texIn(meaning))])
        katex.renderToString(keepingTermsWhole(tex), { ...TEX_OPTIONS, throwOnError: true });
      const explained = notationOf(symbols, (await loadLanguage(code)).text.notation).map(({ letter }) => letter);
      const used = new Set(formulas.flatMap(lettersOf));
      expect([...used].filter((letter) => ![...explained, ...CONSTANTS].includes(letter))).toEqual([]);
    });

    test("introduces each of its terms before using it, and uses none of a later chapter", async () => {
      const glossary = await loadGlossary(code);
      const tokens = tokensOf((await readChapter(id, code)).blocks);
      const termOf = (token) => (token?.href?.startsWith("term:") ? [token.href.slice(5)] : []);
      const links = tokens.flatMap((token, n) =>
        termOf(token).map((term) => ({ term, isBold: tokens[n - 1].type === "strong" })),
      );
      const known = earlier.flatMap((lesson) => Object.keys(glossary.get(lesson).terms));
      const inLab = [...(await loadLesson(id, code)).text.article.join().matchAll(/\(term:([^)]+)\)/g)].map(
        ([, term]) => term,
      );
      expect(known).toEqual([...new Set(known)]);
      expect(inLab.length).toBeGreaterThan(0);
      expect([...links.map(({ term }) => term), ...inLab].filter((term) => !known.includes(term))).toEqual([]);
      expect(
        Object.keys(glossary.get(id).terms).filter((term) => !links.find((link) => link.term === term)?.isBold),
      ).toEqual([]);
    });

    test("refers only to what is there", async () => {
      const chapter = await readChapter(id, code);
      const names = chapter.blocks.flatMap(namesOf);
      const tokens = tokensOf(chapter.blocks);
      const links = tokens.flatMap(({ href }) => (href?.startsWith("#") ? href : []));
      const here = [
        ...tokens.flatMap(({ type, name }) => (type === "reference" ? name : [])),
        ...links.filter((href) => !href.includes("=")).map((href) => href.slice(1)),
      ];
      expect(here.filter((name) => !names.includes(name))).toEqual([]);
      for (const { lesson, section } of links.filter((href) => href.includes("=")).map(readLink)) {
        expect(rulesOf(lesson), lesson).toBeDefined();
        if (section) expect((await readChapter(lesson, code)).blocks.flatMap(namesOf)).toContain(section);
      }
      // A dollar or a star that is left over is markup that has failed.
      expect(wordsOf(chapter.blocks).match(/.{0,30}([$*]|\]\(|\{#).{0,30}/g)).toBeNull();
      expect(wordsOf(Object.values(withoutSources(chapter)).flat())).not.toMatch(/Mironov|Миронов|\(2\.1\d\d\)/);
    });
  });

  test("has figures that work at both ends of each slider, and with each choice", async () => {
    for (const figure of figuresOf(await readChapter(id, "en"))) {
      const { controls, common, settings, data } = await showFigure(figure);
      for (const name of figure.controls) {
        const control = controlNamed([...controls, ...dataControls(common, settings, data)], name);
        const values = {
          slider: [control.min, control.max],
          choice: Object.keys(control.options ?? {}),
          toggle: [true, false],
        };
        for (const value of values[control.kind] ?? []) {
          const changed = change(rulesOf(figure.settings.lesson), figure.settings, patchFor(control, value));
          const { failure, problems, plots } = await showFigure({ ...figure, settings: changed });
          expect
            .soft([failure, problems, plots?.length], `${figure.name}, ${name} = ${value}`)
            .toEqual([undefined, [], figure.plots.length]);
        }
      }
    }
  });

  test("keeps the stages that links name", async () => {
    const stages = stagesOf(await readChapter(id, "en")).map(({ settings: { lesson, ...set }, prediction }) => {
      const { reveal, options, right, stage } = prediction;
      return { lesson, stage, set, reveal, options: options.length, right };
    });
    expect(stages).toEqual(released[id].map(({ name: _, ...stage }, n) => ({ lesson: id, stage: n + 1, ...stage })));
    expect(rulesOf(id).stages).toEqual(stages.map(({ set, reveal }) => ({ set, reveal })));
  });

  test("marks in each prediction the option that happens", async () => {
    const { predictions } = await checks();
    const figures = figuresOf(await readChapter(id, "en")).filter(({ prediction }) => prediction);
    expect(figures.map(({ name }) => name)).toEqual(Object.keys(predictions).map((name) => `fig-${name}`));
    for (const figure of figures) {
      const { name, prediction } = figure;
      const [before, after] = [await showFigure(figure), await showFigure(figure, prediction.reveal)];
      const happens = predictions[name.slice(4)](before.facts, after.facts);
      expect(happens, name).toEqual(prediction.options.map((_, n) => n === prediction.right));
    }
  });

  test("quotes every number rightly", async () => {
    const { numbers } = await checks();
    const chapter = await readChapter(id, "en");
    const facts = async (name, more) =>
      (
        await showFigure(
          figuresOf(chapter).find((figure) => figure.name === `fig-${name}`),
          more,
        )
      ).facts;
    const sections = withoutSources(chapter);
    const known = [];
    expect(Object.keys(sections)).toEqual(expect.arrayContaining(Object.keys(numbers)));
    for (const [name, blocks] of Object.entries(sections))
      expect
        .soft(firstMisquote(numeralsOf(blocks, "en"), (await numbers[name]?.(facts)) ?? {}, known), name)
        .toBeUndefined();
  });

  test.each(LANGUAGES.slice(1))("has the same figures, equations and numbers in %s", async (code) => {
    const outline = (blocks, language) => ({
      blocks: blocks.flatMap(({ kind, name, settings, plots, panels, controls, height, prediction, ...rest }) => {
        const { reveal, right, stage, options } = prediction ?? {};
        const own = [rest.source, rest.exercise, rest.lines?.length, reveal, right, stage, options?.length];
        return kind === "text" ? [] : { kind, name, settings, plots, panels, controls, height, own };
      }),
      equations: tokensOf(blocks).flatMap(({ type, name, tex }) =>
        type === "equation" ? { name, tex: neutral(tex) } : [],
      ),
      numbers: [
        ...new Set(numeralsOf(blocks, language).flatMap(({ value, isDigit }) => (isDigit ? [] : value))),
      ].sort(),
    });
    const [english, other] = await Promise.all(
      ["en", code].map(async (one) => withoutSources(await readChapter(id, one))),
    );
    expect(Object.keys(other)).toEqual(Object.keys(english));
    for (const name of Object.keys(english))
      expect.soft(outline(other[name], code), name).toEqual(outline(english[name], "en"));
  });
});
