import { builtInTraits, isOwn, type TraitsOf } from "../base/data/catalogue.ts";
import type { Dataset } from "../base/data/dataset.ts";
import { loadLateSet } from "../base/data/late-sets.ts";
import type { ProblemBlock } from "../base/document/document.ts";
import { allInOrder, downloading } from "../base/loader.ts";
import type { RawSettings } from "../base/settings/fields.ts";
import { resolve } from "../base/settings/resolve.ts";
import { upgrade } from "../base/settings/upgrade.ts";
import type { TextContext } from "../features/document/context.ts";
import { renderText } from "../features/document/text.ts";
import { ProblemFault } from "../features/exercises/identity.ts";
import { fromBank, loadMarker, type Problem } from "../features/exercises/task.ts";
import { traitsOfSet } from "../features/own-data/database.ts";
import { loadBank } from "../lessons/exercises.ts";
import { lessonOf } from "../lessons/folders.ts";
import { LESSON_IDS, rulesOf } from "../lessons/index.ts";
import { askOnce } from "./answers.ts";

// A document's problems: those of the bank, and the author's own, whose numbers the engine works out.

export { taskCard } from "../features/exercises/card.ts";
export { loadMarker };

/** What a lab shows for these settings, once all of it is known. Nothing if the estimators refuse them. */
export async function compute(raw: RawSettings, ownData?: Dataset) {
  const { lesson = "", data: id } = raw;
  const rules = rulesOf(lesson);
  if (!rules) throw new ProblemFault("setting", "lesson");
  if (isOwn(id) && !ownData) throw new ProblemFault("data");
  const traitsOf: TraitsOf = (name) => (ownData && isOwn(name) ? traitsOfSet(ownData) : builtInTraits(name));
  const { settings, data, problems } = resolve(rules, upgrade(rules, raw), traitsOf);
  if (problems[0]) throw new ProblemFault("setting", problems[0].name);
  const dataset = isOwn(id) ? ownData : await downloading("data", loadLateSet(data.id));
  const reply = await askOnce({ request: { lesson, settings, data }, dataset }, ({ pending }) => !pending);
  // A failure with no code is the program's, and must not be taken for a sample that does not suit.
  if (!reply || (reply.failure && !reply.failure.code))
    throw new Error(reply?.failure?.message ?? "The estimators have stopped.");
  return reply.facts && reply.data && { settings, data: reply.data, facts: reply.facts };
}

export async function loadProblem(block: ProblemBlock, context: TextContext, ownData?: Dataset): Promise<Problem> {
  const { exercise, own } = block;
  const { language } = context;
  if (own) {
    const { ownProblem } = await downloading("exercises", import("../features/exercises/own/own-problem.ts"));
    const question = renderText(own.question, context);
    return ownProblem({ ...block, own }, { language, question, compute: (settings) => compute(settings, ownData) });
  }
  const lessons = LESSON_IDS.filter((lesson) => lesson === lessonOf(exercise));
  const [lab, bank] = await allInOrder([loadMarker(), downloading("exercises", loadBank(lessons, language.code))]);
  const problem = fromBank(lab, bank, exercise, language);
  if (!problem) throw new ProblemFault("unknown", exercise.slice(0, 60));
  return problem;
}
