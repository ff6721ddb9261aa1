import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Part } from "../../base/settings/parts.ts";
import { fits } from "../../base/settings/rules.ts";
import type { SheetHost } from "../../features/exercises/sheet.ts";
import { editorTable } from "../../features/own-data/editor.ts";
import { lessonOf } from "../../lessons/folders.ts";
import { prose } from "../../ui/prose.ts";
import { cardHost } from "./card-host.ts";
import { problemNotes } from "./failure.ts";
import { resultsPanel, stagePanel, stepPanel } from "./panels.ts";
import { repeatButton, repeatPanel } from "./repeat.ts";
import { drawingOf, hasTabs, type Screen } from "./screen.ts";
import { dataPanel, parametersPanel } from "./side-panels.ts";
import { nextChapter, waysFromLab } from "./ways-on.ts";

export * from "./typeset.ts";

function article(screen: Screen) {
  const { model, lesson, language, reveal } = screen;
  const experiments = Object.entries(lesson.text.experiments);
  const run = (name: string) => {
    model.dispatch({ type: "example", settings: lesson.lesson.experiments[name] ?? {} });
    reveal("plots");
  };
  return html`
    <article>
      <div class="prose">${guard([lesson.text], () => lesson.text.article.map((paragraph) => html`<p>${prose(paragraph)}</p>`))}${waysFromLab(screen)}</div>
      <div class="experiments">
        ${experiments.length > 0 ? html`<h2>${language.text.tryThis}</h2>` : nothing}
        ${experiments.map(
          ([name, { title, about }]) =>
            html`<button type="button" @click=${() => run(name)}><strong>${title}</strong> <span>${about}</span></button>`,
        )}
      </div>
    </article>`;
}

/** The way back to own data that an example has put aside. It shows whatever the author has hidden. */
function wayBack(screen: Screen) {
  const { model, lesson, question, language } = screen;
  const text = language.text.own.setAside;
  const traits = model.own.store.traitsOf(model.state.setAside?.data);
  // From a question, the Lab button is the way back.
  if (!traits || model.dataset || (question && hasTabs(screen))) return nothing;
  return html`<p class="banner aside">${fits(lesson.rules, traits) ? text.example : traits.kind === "photo" ? text.photo : text.noClasses}
    <button type="button" @click=${() => model.dispatch({ type: "resume" })}>${text.back}</button></p>`;
}

/** The way back to the notes, while one of their figures is being changed. */
function changingFigure(screen: Screen) {
  const { model, lesson, language, withNotes } = screen;
  const [note, section] = lesson.settings.editing?.split("/") ?? [];
  if (!note || !withNotes) return nothing;
  const text = language.text.book.notes;
  return html`<p class="banner aside">${text.changing}
    <button type="button" class="primary" @click=${() => withNotes((notes) => notes.updateFigure(screen))}>${text.update}</button>
    <button type="button" @click=${() => model.dispatch({ type: "notes", note, section })}>${text.cancel}</button></p>`;
}

function problemOffer(screen: Screen) {
  const { withNotes, language, scene, question } = screen;
  if (!withNotes || !scene || question || !screen.shows("lecturer")) return nothing;
  return html`<p class="problem-offer"><button type="button" class="link" @click=${() => withNotes((notes) => notes.makeProblem(screen))}>${language.text.book.notes.makeProblem}</button></p>`;
}

function sheetHost(screen: Screen): SheetHost {
  const { model, lesson, change, objection, shows, withNotes } = screen;
  const { exercises, set, variant } = lesson.settings;
  return {
    ...cardHost(screen, variant),
    change,
    objection,
    shows,
    lesson: lessonOf(lesson.id),
    exercises,
    set,
    attempt: (action) => model.attempt(action),
    assign: withNotes && ((ids) => withNotes((notes) => notes.assign(ids))),
  };
}

function bench(screen: Screen, questionCard: unknown) {
  const { model, question, shows } = screen;
  const drawing = drawingOf(screen);
  const part = (name: Part, render: (screen: Screen) => unknown) => (shows(name) ? render(screen) : nothing);
  // A failure must be explained, whatever the author has hidden.
  const showsStep = shows("status") || shows("formulas") || Boolean(model.answers.latest?.failure) || model.lacksData;
  const [left, right] = [
    shows("data") || shows("parameters"),
    showsStep || shows("results") || model.repeat.isOpen || Boolean(drawing ?? question),
  ];
  const repeat = model.repeat.isOpen ? repeatPanel(screen) : undefined;
  return html`
    <div class="bench ${left ? "with-left" : ""} ${right ? "with-right" : ""}">
      ${stagePanel(screen)}
      ${left ? html`<div class="left">${part("parameters", parametersPanel)}${part("data", dataPanel)}</div>` : nothing}
      ${right ? html`<div class="right">${questionCard}${drawing ? editorTable(drawing) : nothing}${showsStep ? stepPanel(screen, repeat) : repeat}${repeatButton(screen)}${problemOffer(screen)}${part("results", resultsPanel)}</div>` : nothing}
    </div>
    ${part("text", article)}`;
}

export function lessonPage(screen: Screen, questionCard?: unknown) {
  const { lesson } = screen;
  return html`
    ${problemNotes(screen, lesson.problems)}
    ${lesson.sheet ? html`${lesson.sheet.page(sheetHost(screen))}<div class="way-on">${nextChapter(screen)}</div>` : [changingFigure(screen), wayBack(screen), bench(screen, questionCard)]}`;
}
