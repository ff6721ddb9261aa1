import { html, nothing, svg } from "lit";
import { toneClass } from "../../base/palette.ts";
import { commonFields } from "../../base/settings/common.ts";
import { choice, parse } from "../../base/settings/fields.ts";
import { nextStep } from "../../features/reading/next-step.ts";
import { card, cardText, LESSON_IDS } from "../../lessons/index.ts";
import { confirmingButton } from "../../ui/controls/confirming-button.ts";
import type { LiveFigure } from "./book/figure-layout.ts";
import { problemNotes } from "./failure.ts";
import { hasTabs, openLesson, type Shell, visit } from "./screen.ts";
import { chapterName } from "./ways-on.ts";
import "./book/figure.ts";

const FIGURE: LiveFigure = {
  settings: { lesson: "em", data: "faithful", step: "0" },
  plots: ["data"],
  panels: ["transport"],
  controls: [],
  height: 31,
};

function figure({ language, style }: Shell) {
  return html`<figure>
    <density-lab-figure data-pending .figure=${FIGURE} .language=${language} .look=${style} .state=${{}}></density-lab-figure>
    <figcaption>${language.text.home.caption}</figcaption>
  </figure>`;
}

function wayIn(shell: Shell) {
  const { model, language, reading } = shell;
  const { home } = language.text;
  const course = LESSON_IDS.map((lesson) => ({
    lesson,
    unsolved: card(lesson).exercises - model.homework.solvedIn(lesson),
  }));
  const step = nextStep(course, reading);
  if (!hasTabs(shell)) return nothing;
  if (!step) return html`<p><strong>${home.done}</strong></p>`;
  const { kind, lesson, section } = step;
  const go = () => visit(shell, lesson, kind === "solve" ? "exercises" : "read", section);
  return html`<p><button type="button" class="primary way-in" @click=${go}>${kind === "begin" ? home.begin : home[kind](chapterName(lesson, language))}</button></p>`;
}

function chapterCard(shell: Shell, id: string) {
  const { text, format, code } = shell.language;
  const { name, teaches } = cardText(id, code);
  const { order, sketch, exercises } = card(id);
  const place = shell.reading.places[id];
  const solved = Math.min(exercises, shell.model.homework.solvedIn(id));
  const progress = [
    place && (place.finished ? `✓ ${text.home.read}` : text.home.begun),
    solved > 0 && text.study.exercises.score(format.count(solved), format.count(exercises)),
  ].filter(Boolean);
  return html`<li><button type="button" @click=${() => openLesson(shell, id)}>
    <svg viewBox="0 0 120 60" aria-hidden="true">
      ${sketch.map(({ d, tone, look = "" }) => svg`<path d=${d} class="${toneClass(tone)} ${look}" />`)}
    </svg>
    <span><strong>${order}. ${name}</strong> ${teaches} <span class="progress">${progress.join(" · ")}</span></span>
  </button></li>`;
}

/** The course at a glance, and how far the reader has come in it. */
export function firstPage(shell: Shell) {
  const { model, language, reading } = shell;
  const { problems } = parse({ ...commonFields, lesson: choice(LESSON_IDS) }, model.state.settings);
  const { home, own } = language.text;
  return html`
    ${problemNotes(shell, problems)}
    <div class="first-page">
      <div class="welcome">
        <h1 tabindex="-1">${home.title}</h1>
        <p class="prose">${home.lead}</p>
        ${wayIn(shell)}
      </div>
      ${figure(shell)}
      <div class="outcomes">
        <h2>${home.learn}</h2>
        <ul class="prose">${home.outcomes.map((outcome) => html`<li>${outcome}</li>`)}</ul>
        <p class="prose">${home.needs}</p>
      </div>
      <h2>${home.chapters}</h2>
      <ol>${LESSON_IDS.map((id) => chapterCard(shell, id))}</ol>
      <p class="help">${home.sources} ${reading.latest ? confirmingButton(home.forget, own.list.really, () => reading.erase()) : nothing}</p>
    </div>`;
}
