import { html, nothing } from "lit";
import { cardText, LESSON_IDS } from "../lessons/index.ts";
import type { Theme } from "../plots/palette.ts";
import type { Language } from "../text/index.ts";
import type { Dialogs } from "./dialog.ts";
import { openExport } from "./open-dialogs.ts";
import type { Session } from "./session.ts";

export function header(session: Session, { text, code }: Language, theme: Theme, dialogs: Dialogs) {
  const [other, label] = theme === "dark" ? ["light", text.theme.toLight] : ["dark", text.theme.toDark];
  return html`
    <header>
      <button type="button" class="brand" @click=${() => session.visit()}>${text.product}</button>
      <nav aria-label=${text.lessons}>
        ${LESSON_IDS.map(
          (id) =>
            html`<button type="button" aria-current=${id === session.course?.id ? "page" : "false"} @click=${() => session.visit(id)}>${cardText(id, code).name}</button>`,
        )}
      </nav>
      <div class="tools">
        ${session.course ? html`<button type="button" @click=${() => openExport(dialogs)}>${text.files.export.title}</button>` : nothing}
        <button type="button" aria-label=${label} title=${label} @click=${() => session.change({ theme: other })}>◐</button>
      </div>
    </header>`;
}
