import { html, nothing } from "lit";
import { at } from "../../base/lists.ts";
import type { Patch } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import type { GuidedStage } from "../../lesson/guide.ts";
import { prose } from "../../ui/prose.ts";

/** What the guided path needs from the lab. */
export interface GuidedPath {
  language: Language;
  stages: readonly GuidedStage[];
  /** The stage and the prediction made there, both counted from 1. */
  stage: number;
  guess?: number;
  /** Sets the lab to these settings alone. */
  open(settings: Patch): void;
  toExercises(): void;
}

export function guideCard({ language, stages, guess, open, toExercises, ...path }: GuidedPath) {
  const { format } = language;
  const text = language.text.study.guide;
  const index = Math.min(path.stage, stages.length) - 1;
  const stage = at(stages, index);
  const answered = guess !== undefined;
  // The reader may have played with the lab since, so the answer starts from the stage's own setting.
  const predict = (option: number) =>
    answered || open({ ...stage.set, ...stage.reveal, stage: index + 1, guess: option + 1 });
  const look = (option: number) =>
    !answered ? "" : option === stage.right ? "correct" : option + 1 === guess ? "wrong" : "other";
  const isLast = index === stages.length - 1;
  const go = ({ target }: Event, to: number) => {
    open({ ...at(stages, to).set, stage: to + 1 });
    (target as Element).closest("section")?.querySelector("h2")?.focus();
  };
  return html`
    <section class="panel guide" aria-label=${text.title}>
      <h2 tabindex="-1">${text.stage(format.count(index + 1), format.count(stages.length))} · ${stage.title}</h2>
      <p>${prose(stage.tell)}</p>
      <p><strong>${prose(stage.ask)}</strong></p>
      <div class="actions" role="group" aria-label=${text.predict}>
        ${stage.options.map((option, n) => html`<button type="button" class=${look(n)} aria-pressed=${n + 1 === guess} @click=${() => predict(n)}>${prose(option)}</button>`)}
      </div>
      <p aria-live="polite">${answered ? html`<strong>${guess === stage.right + 1 ? text.right : html`${text.wrong} ${prose(stage.options[stage.right] ?? "")}.`}</strong> ${prose(stage.why)}` : nothing}</p>
      <p class="help">${answered ? "" : `${text.watch} `}${stage.source}.</p>
      <div class="actions">
        <button type="button" aria-disabled=${index === 0} @click=${(event: Event) => index > 0 && go(event, index - 1)}>${text.previous}</button>
        <button type="button" class=${answered ? "primary" : ""} @click=${(event: Event) => (isLast ? toExercises() : go(event, index + 1))}>${isLast ? text.toExercises : text.next}</button>
      </div>
    </section>`;
}
