import { html, nothing } from "lit";
import type { Theme } from "../../base/palette.ts";
import { LANGUAGES } from "../../base/text/index.ts";
import { lessonOf } from "../../lessons/folders.ts";
import { cardText, LESSON_IDS } from "../../lessons/index.ts";
import { openLesson, type Shell, visit } from "./screen.ts";

interface Options {
  theme: Theme;
  projector: boolean;
}

function navigation(shell: Shell) {
  const { text, code } = shell.language;
  const { mode, state } = shell.model;
  const open = mode === "glossary" ? undefined : lessonOf(state.settings.lesson ?? "");
  const lesson = (id: string) =>
    html`<button type="button" aria-current=${id === open ? "page" : "false"} @click=${() => openLesson(shell, id)}>${cardText(id, code).name}</button>`;
  return html`
    <button type="button" class="brand" @click=${() => visit(shell)}>${text.product}</button>
    <nav aria-label=${text.lessons}>${LESSON_IDS.map(lesson)}
      <button type="button" aria-current=${mode === "glossary" ? "page" : "false"} @click=${() => visit(shell, undefined, "glossary")}>${text.book.glossary.title}</button></nav>`;
}

function tools(shell: Shell, { theme, projector }: Options) {
  const { model, dialogs, ownsPage, withNotes, reveal } = shell;
  const { text, code } = shell.language;
  const openNotes = () => {
    model.dispatch({ type: "notes" });
    reveal("top");
  };
  const [other, label] = theme === "dark" ? ["light", text.theme.toLight] : ["dark", text.theme.toDark];
  const opener = (title: string, name: "export" | "share") =>
    model.lesson && !model.lacksData
      ? html`<button type="button" @click=${() => dialogs.open({ name })}>${title}</button>`
      : nothing;
  return html`
    <div class="tools">
      ${withNotes ? html`<button type="button" aria-current=${model.mode === "notes" ? "page" : "false"} @click=${openNotes}>${text.book.notes.title}</button>` : nothing}
      ${model.mode === "read" ? nothing : opener(text.files.export.title, "export")}
      ${ownsPage ? opener(text.share.title, "share") : nothing}
      <span class="languages" role="group" aria-label=${text.language}>
        ${LANGUAGES.map((lang) => html`<button type="button" aria-pressed=${lang === code} @click=${() => model.change({ lang })}>${lang.toUpperCase()}</button>`)}
      </span>
      <button type="button" aria-label=${text.projector} title=${text.projector} aria-pressed=${projector} @click=${() => model.change({ projector: projector ? undefined : true })}>⤢</button>
      <button type="button" aria-label=${label} title=${label} @click=${() => model.change({ theme: other })}>◐</button>
    </div>`;
}

export function header(shell: Shell, options: Options) {
  const { shows } = shell;
  if (!shows("nav") && !shows("tools")) return nothing;
  return html`<header>${shows("nav") ? navigation(shell) : nothing}${shows("tools") ? tools(shell, options) : nothing}</header>`;
}
