import { html, nothing } from "lit";
import { lessonOf } from "../../lessons/folders.ts";
import { card, cardText, LESSON_IDS } from "../../lessons/index.ts";
import { once } from "../../ui/controls/once.ts";
import { hasTabs, type Screen, type Shell } from "./screen.ts";
import { openTab } from "./ways-on.ts";

const TABS = ["read", "lab", "exercises"] as const;

function tabs(shell: Shell) {
  const text = shell.language.text.study.modes;
  return html`<div class="modes" role="group" aria-label=${text.label}>
    ${TABS.map((tab) => html`<button type="button" aria-pressed=${tab === shell.model.mode} @click=${() => openTab(shell, tab)}>${text[tab]}</button>`)}
  </div>`;
}

function addToNotes(screen: Screen) {
  const { withNotes, lesson, language, scene } = screen;
  if (!withNotes || lesson.settings.tab !== "lab" || !screen.shows("title")) return nothing;
  return html`<button type="button" class="add-to-notes" aria-disabled=${!scene} @click=${once(() => scene && withNotes((notes) => notes.addFigure(screen)))}>${language.text.book.notes.add}</button>`;
}

/** It is there while the lesson loads, and if it cannot, so that there is always a way on. A chapter has its own heading. */
export function lessonTitle(shell: Shell, id: string, screen?: Screen) {
  const { model, language, shows } = shell;
  const { text, format, code } = language;
  const { name } = cardText(lessonOf(id), code);
  const { title, question } = model.lesson?.text ?? { title: name };
  const place = text.book.chapter(format.count(card(lessonOf(id)).order), format.count(LESSON_IDS.length));
  return html`<div class=${shows("title") ? `title ${model.mode === "lab" || model.mode === "question" ? "of-lab" : ""}` : "unseen"}>
    ${model.lesson?.settings.tab === "read" ? html`<p class="place">${place} · ${name}</p>` : html`<h1 tabindex="-1">${title}</h1> <p>${question}</p>`}
    ${screen ? addToNotes(screen) : nothing}
    ${hasTabs(shell) ? tabs(shell) : nothing}
  </div>`;
}
