import { html, nothing } from "lit";
import type { Load } from "../../base/loader.ts";
import type { Language } from "../../base/text/index.ts";
import { confirmingButton } from "../../ui/controls/confirming-button.ts";
import { saveCopy } from "../files/save-copy.ts";
import { creditFor, type Homework, type Keeping, type Results, writtenGiven } from "./homework.ts";

const WARNINGS: Keeping[] = ["preview", "no-system", "failed", "ended"];

/** Whether a student might wrongly believe that an answer counts. */
export const isUnrecorded = ({ keeping }: Homework) => WARNINGS.includes(keeping);

function columnsOf(results: Results) {
  const rows = Object.entries(results).flatMap(([variant, byExercise]) =>
    Object.entries(byExercise).map(([exercise, result]) => ({
      variant: Number(variant),
      exercise,
      ...result,
      given: result.given?.flat().length === 1 ? result.given.flat()[0] : writtenGiven(result) || null,
      credit: result.unchecked ? null : creditFor(result),
    })),
  );
  const names = ["variant", "exercise", "state", "tries", "given", "credit"] as const;
  return names.map((name) => ({ name, values: rows.map((row) => row[name] ?? null) }));
}

/** Says what becomes of the student's answers. */
export function keepingNote(homework: Homework, { text: common }: Language, attempt: (action: Load<void>) => void) {
  const { keeping, results, keeper, hasResults } = homework;
  const text = common.study.exercises;
  const button = (label: string, action: () => void) =>
    html`<button type="button" class="link" @click=${action}>${label}</button>`;
  const actions = [
    keeping === "failed" ? button(common.tryAgain, () => keeper?.save()) : nothing,
    hasResults && keeping !== "recorded"
      ? button(common.own.saveCopy, () => attempt((signal) => saveCopy("results", columnsOf(results), signal)))
      : nothing,
  ];
  return isUnrecorded(homework)
    ? html`<p class="banner keeping" role="alert">${text.keeping[keeping]} ${actions}</p>`
    : html`<p class="help keeping">${text.keeping[keeping]} ${actions}
        ${homework.canErase ? confirmingButton(text.erase, common.own.list.really, () => keeper?.erase?.()) : nothing}</p>`;
}
