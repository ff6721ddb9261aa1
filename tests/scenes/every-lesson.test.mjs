import katex from "katex";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "#web/base/data/catalogue.ts";
import { fits } from "#web/base/settings/rules.ts";
import { LANGUAGES } from "#web/base/text/index.ts";
import { LESSON_IDS, loadLesson, rulesOf } from "#web/lessons/index.ts";
import { keepingTermsWhole } from "#web/ui/line-breaks.ts";
import { show } from "../support/scene.mjs";

function expectWhole({ scene, failure, problems, controls }) {
  expect(failure).toBeUndefined();
  expect(problems).toEqual([]);
  const { plots, sidePlots, ...words } = scene;
  expect(JSON.stringify([words, controls.map(({ label, value }) => `${label} ${value}`)])).not.toMatch(/NaN|—/);
  expect(`${scene.heading} ${scene.status} ${scene.working}`).not.toMatch(/undefined/);
  for (const tex of [...scene.formulas, ...scene.working])
    katex.renderToString(keepingTermsWhole(tex), { strict: "ignore", trust: true });
  for (const { x, y } of [...plots, ...sidePlots])
    for (const { range } of [x, y]) expect(range[1] - range[0]).toBeGreaterThan(0);
}

describe.each(LESSON_IDS)("%s", async (id) => {
  const { lesson } = await loadLesson(id, "en");

  test.each(Object.keys(CATALOGUE).filter((data) => fits(rulesOf(id), CATALOGUE[data])))(
    "has a whole scene at each stage on %s",
    async (data) => {
      for (const step of ["0", "1", "2", "3", "4", "last"]) expectWhole(await show(id, { data, step }));
    },
  );

  test.each(LANGUAGES)("has experiments and an article that work in %s", async (code) => {
    for (const settings of Object.values(lesson.experiments)) expectWhole(await show(id, settings, code));
    const { text } = await loadLesson(id, code);
    for (const [, tex] of text.article.join(" ").matchAll(/\$([^$]+)\$/g))
      expect(katex.renderToString(tex)).toContain("katex");
  });

  test("opens where the next step changes the picture", async () => {
    const opening = await show(id);
    const next = await show(id, { step: String(opening.facts.timeline.step + 1) });
    expect(JSON.stringify(next.scene.plots)).not.toEqual(JSON.stringify(opening.scene.plots));
  });
});
