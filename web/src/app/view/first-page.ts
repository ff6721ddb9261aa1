import { html, svg } from "lit";
import { card, cardText, LESSON_IDS } from "../../lessons/index.ts";
import { toneClass } from "../../base/palette.ts";
import { commonFields } from "../../base/settings/common.ts";
import { parse } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import { explainProblem } from "../../base/text/explain.ts";
import type { Session } from "../model.ts";

/** The course at a glance. */
export function firstPage(session: Session, language: Language) {
  const { home } = language.text;
  const lesson = (id: string, n: number) => {
    const { name, teaches } = cardText(id, language.code);
    return html`<li><button type="button" @click=${() => session.visit(id)}>
      <svg viewBox="0 0 120 60" aria-hidden="true">
        ${card(id).sketch.map(({ d, tone, look = "" }) => svg`<path d=${d} class="${toneClass(tone)} ${look}" />`)}
      </svg>
      <span><strong>${n + 1}. ${name}</strong> ${teaches}</span>
    </button></li>`;
  };
  return html`
    ${parse(commonFields, session.raw).problems.map((problem) => html`<p class="banner" role="alert">${explainProblem(problem, language)}</p>`)}
    <div class="first-page">
      <h1>${home.title}</h1>
      <p class="prose">${home.lead}</p>
      <ol>${LESSON_IDS.map(lesson)}</ol>
      <p class="help">${home.sources}</p>
    </div>`;
}
