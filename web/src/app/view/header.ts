import { html, nothing } from "lit";
import { cardText, LESSON_IDS } from "../../lessons/index.ts";
import type { Theme } from "../../base/palette.ts";
import { LANGUAGES, type Language } from "../../base/text/index.ts";
import type { Dialogs } from "../../ui/dialog.ts";
import { openExport, openShare } from "./open-dialogs.ts";
import type { Session } from "../model.ts";

interface Options {
  theme: Theme;
  projector: boolean;
  hide: readonly string[];
  dialogs: Dialogs;
  ownsPage: boolean;
}

function navigation(session: Session, { text, code }: Language) {
  const lesson = (id: string) =>
    html`<button type="button" aria-current=${id === session.course?.id ? "page" : "false"} @click=${() => session.visit(id)}>${cardText(id, code).name}</button>`;
  return html`
    <button type="button" class="brand" @click=${() => session.visit()}>${text.product}</button>
    <nav aria-label=${text.lessons}>${LESSON_IDS.map(lesson)}</nav>`;
}

function tools(session: Session, { text, code }: Language, { theme, projector, dialogs, ownsPage }: Options) {
  const [other, label] = theme === "dark" ? ["light", text.theme.toLight] : ["dark", text.theme.toDark];
  const opener = (name: string, open: (dialogs: Dialogs) => void) => {
    const press = () => {
      session.player.pause();
      open(dialogs);
    };
    return session.course && !session.lacksData
      ? html`<button type="button" @click=${press}>${name}</button>`
      : nothing;
  };
  return html`
    <div class="tools">
      ${opener(text.files.export.title, openExport)}
      ${ownsPage ? opener(text.share.title, openShare) : nothing}
      <span class="languages" role="group" aria-label=${text.language}>
        ${LANGUAGES.map((lang) => html`<button type="button" aria-pressed=${lang === code} @click=${() => session.change({ lang })}>${lang.toUpperCase()}</button>`)}
      </span>
      <button type="button" aria-label=${text.projector} title=${text.projector} aria-pressed=${projector} @click=${() => session.change({ projector: projector ? undefined : true })}>⤢</button>
      <button type="button" aria-label=${label} title=${label} @click=${() => session.change({ theme: other })}>◐</button>
    </div>`;
}

export function header(session: Session, language: Language, options: Options) {
  const [showsNav, showsTools] = ["nav", "tools"].map((part) => !options.hide.includes(part));
  if (!showsNav && !showsTools) return nothing;
  return html`<header>${showsNav ? navigation(session, language) : nothing}${showsTools ? tools(session, language, options) : nothing}</header>`;
}
