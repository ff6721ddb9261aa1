import { html, nothing } from "lit";
import { prose } from "../../ui/prose.ts";
import type { Screen } from "../../app/view/screen.ts";
import { stagesOf } from "../../lessons/guides.ts";

function current({ course, language }: Screen) {
  const stages = stagesOf(course.id, language.code);
  const index = Math.min(course.settings.stage ?? 1, stages.length) - 1;
  return { stages, index, stage: stages[index] };
}

/** Sets the lab for the stage with this index. */
export function openStage(screen: Screen, index: number): void {
  screen.change({ lesson: screen.course.id, ...current(screen).stages[index]?.set, stage: index + 1 });
}

export const watched = (screen: Screen) => current(screen).stage?.watch;

export const hidesResults = (screen: Screen) =>
  screen.course.settings.guess === undefined && current(screen).stage?.hidesResults;

export function guideCard(screen: Screen) {
  const { course, language, change, session } = screen;
  const { format } = language;
  const text = language.text.study.guide;
  const { stages, index, stage } = current(screen);
  if (!stage) return nothing;
  // A link may name a stage and nothing else.
  if (session.raw.data === undefined) queueMicrotask(() => openStage(screen, index));

  const { guess } = course.settings;
  const answered = guess !== undefined;
  // The reader may have played with the lab since, so the answer starts from the stage's own setting.
  const predict = (option: number) =>
    answered || change({ lesson: course.id, ...stage.set, ...stage.reveal, stage: index + 1, guess: option + 1 });
  const look = (option: number) =>
    !answered ? "" : option === stage.right ? "correct" : option + 1 === guess ? "wrong" : "other";
  const isLast = index === stages.length - 1;
  const go = ({ target }: Event, to: number) => {
    openStage(screen, to);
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
        <button type="button" class=${answered ? "primary" : ""} @click=${(event: Event) => (isLast ? change({ stage: undefined, guess: undefined, tab: "exercises" }) : go(event, index + 1))}>${isLast ? text.toExercises : text.next}</button>
      </div>
    </section>`;
}
