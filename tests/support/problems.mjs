import { readFileSync } from "node:fs";
import { problemsOf } from "#web/base/document/document.ts";
import { applyPatch } from "#web/base/settings/fields.ts";
import { loadLanguage } from "#web/base/text/index.ts";
import { ownProblem } from "#web/features/exercises/own/own-problem.ts";
import { fromBank } from "#web/features/exercises/task.ts";
import { variantOf } from "#web/features/exercises/variants.ts";
import { fromFile } from "#web/features/notes/file.ts";
import { readNote } from "#web/features/notes/read-note.ts";
import { loadBank } from "#web/lessons/exercises.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { worked } from "./pencil.mjs";
import { lab, show } from "./scene.mjs";

export const bank = await loadBank(LESSON_IDS, "en");

export const noteFixture = (name) => readFileSync(new URL(`../fixtures/notes/${name}`, import.meta.url), "utf8");

async function compute(raw) {
  const { settings, data, facts } = await show(raw.lesson, applyPatch(raw, { v: undefined }));
  return facts && { settings, data, facts };
}

/** The problems of a Markdown file, with no browser. */
export async function problemsIn(file, code = "en") {
  const language = await loadLanguage(code);
  const document = readNote(fromFile(file).source);
  const problems = [];
  for (const block of problemsOf(document))
    problems.push(
      block.own
        ? await ownProblem(block, { language, question: "", compute })
        : fromBank(lab, await loadBank(LESSON_IDS, code), block.exercise, language),
    );
  return { seed: document.seed, problems };
}

export const numbersOf = (id, draw) => variantOf(lab, id, bank.get(id), draw).numbers;

/** A student's answer to an exercise of the bank, by pencil. */
export const solve = (id, draw, spoil) => worked(id, numbersOf(id, draw), spoil);

export const numbersIn = (text) => (text.replaceAll("−", "-").match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

/** One assignment and one update of k-means, from the numbers that a student is given. */
export function errorAfterUpdate(points, means) {
  const squared = (a, b) => a.reduce((sum, x, f) => sum + (x - b[f]) ** 2, 0);
  const nearest = (point) => means.reduce((best, mean) => (squared(point, mean) < squared(point, best) ? mean : best));
  return means.reduce((error, mean) => {
    const own = points.filter((point) => nearest(point) === mean);
    const centre = mean.map((_, f) => own.reduce((sum, point) => sum + point[f], 0) / own.length);
    return own.reduce((sum, point) => sum + squared(point, centre), error);
  }, 0);
}
