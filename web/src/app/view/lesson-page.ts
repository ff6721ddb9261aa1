import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Part } from "../../base/settings/parts.ts";
import { fits } from "../../base/settings/rules.ts";
import { explainProblem } from "../../base/text/explain.ts";
import { guideCard } from "../../features/guide/card.ts";
import { editorTable } from "../../features/own-data/editor.ts";
import { cardText, LESSON_IDS } from "../../lessons/index.ts";
import { prose } from "../../ui/prose.ts";
import { resultsPanel, stagePanel, stepPanel } from "./panels.ts";
import { type Screen, visit } from "./screen.ts";
import { dataPanel, parametersPanel } from "./side-panels.ts";

export { formulaStyles } from "../../ui/formula-styles.ts";

function nextLesson(screen: Screen) {
  const { lesson, language, shows } = screen;
  const next = LESSON_IDS[LESSON_IDS.indexOf(lesson.id) + 1];
  return next && shows("nav")
    ? html`<p><button type="button" class="next" @click=${() => visit(screen, next)}>${language.text.home.next(cardText(next, language.code).name)}</button></p>`
    : nothing;
}

function article(screen: Screen) {
  const { model, lesson, language, reveal } = screen;
  const run = (name: string) => {
    model.dispatch({ type: "example", settings: lesson.lesson.experiments[name] ?? {} });
    reveal("plots");
  };
  return html`
    <article>
      <div class="prose">${guard([lesson.text], () => lesson.text.article.map((paragraph) => html`<p>${prose(paragraph)}</p>`))}${nextLesson(screen)}</div>
      <div class="experiments">
        <h2>${language.text.tryThis}</h2>
        ${Object.entries(lesson.text.experiments).map(
          ([name, { title, about }]) =>
            html`<button type="button" @click=${() => run(name)}><strong>${title}</strong> <span>${about}</span></button>`,
        )}
      </div>
    </article>`;
}

/** The way back to own data that an example has put aside. It shows whatever the author has hidden. */
function wayBack({ model, lesson, stage, language, shows }: Screen) {
  const text = language.text.own.setAside;
  const traits = model.own.store.traitsOf(model.state.setAside?.data);
  // On a guided path, Free play is the way back.
  if (!traits || model.dataset || (stage && shows("modes") && shows("title"))) return nothing;
  return html`<p class="banner aside">${fits(lesson.rules, traits) ? text.example : text.noClasses}
    <button type="button" @click=${() => model.dispatch({ type: "resume" })}>${text.back}</button></p>`;
}

function guide({ model, lesson: { stages, settings }, language }: Screen) {
  if (!stages || !settings.stage) return nothing;
  return guideCard({
    language,
    stages,
    stage: settings.stage,
    guess: settings.guess,
    open: (settings) => model.dispatch({ type: "example", settings }),
    toExercises: () => model.dispatch({ type: "mode", mode: "exercises" }),
  });
}

function bench(screen: Screen) {
  const { model, stage, drawing, shows } = screen;
  const part = (name: Part, render: (screen: Screen) => unknown) => (shows(name) ? render(screen) : nothing);
  // A failure must be explained, whatever the author has hidden.
  const showsStep = shows("status") || shows("formulas") || Boolean(model.answers.latest?.failure) || model.lacksData;
  const [left, right] = [
    shows("data") || shows("parameters"),
    showsStep || shows("results") || Boolean(drawing ?? stage),
  ];
  return html`
    <div class="bench ${left ? "with-left" : ""} ${right ? "with-right" : ""}">
      ${stagePanel(screen)}
      ${left ? html`<div class="left">${part("parameters", parametersPanel)}${part("data", dataPanel)}</div>` : nothing}
      ${right ? html`<div class="right">${guide(screen)}${drawing ? editorTable(drawing) : nothing}${showsStep ? stepPanel(screen) : nothing}${part("results", resultsPanel)}</div>` : nothing}
    </div>
    ${part("text", article)}`;
}

function exercises({ model, lesson, ...screen }: Screen) {
  const { homework } = model;
  const { language, change, objection, shows } = screen;
  return lesson.sheet?.({
    language,
    change,
    objection,
    shows,
    homework,
    lesson: lesson.id,
    exercises: lesson.settings.exercises,
    variant: homework.variant ?? lesson.settings.variant,
    attempt: (action) => model.attempt(action),
  });
}

export function lessonPage(screen: Screen) {
  const { lesson, language } = screen;
  return html`
    ${lesson.problems.map((problem) => html`<p class="banner" role="alert">${explainProblem(problem, language)}</p>`)}
    ${lesson.sheet ? exercises(screen) : [wayBack(screen), bench(screen)]}`;
}
