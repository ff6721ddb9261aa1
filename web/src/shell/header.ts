import { html } from "lit";
import { cardText, LESSON_IDS } from "../lessons/index.ts";
import type { Theme } from "../plots/palette.ts";
import type { Language } from "../text/index.ts";
import type { Session } from "./session.ts";

export function header(session: Session, { text, code }: Language, theme: Theme) {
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
        <button type="button" aria-label=${label} title=${label} @click=${() => session.change({ theme: other })}>◐</button>
      </div>
    </header>`;
}
