import { type Document, problemsOf } from "../../../base/document/document.ts";
import { downloading } from "../../../base/loader.ts";
import { noteContext } from "../book/text-context.ts";
import type { Shell } from "../screen.ts";
import type { Desk } from "./desk.ts";

/** The problems of a document, ready to be posed. */
export async function loadProblems(shell: Shell, desk: Desk, document: Document, blocks = problemsOf(document)) {
  const { loadProblem } = await downloading("exercises", import("../../problems.ts"));
  const context = noteContext(shell, document, undefined);
  return Promise.all(blocks.map((block) => loadProblem(block, context, desk.datasetOf(block.own?.settings.data))));
}
