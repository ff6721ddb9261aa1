import { html, svg } from "lit";
import { toneClass } from "../../base/palette.ts";
import { commonFields } from "../../base/settings/common.ts";
import { choice, parse } from "../../base/settings/fields.ts";
import { explainProblem } from "../../base/text/explain.ts";
import { card, cardText, LESSON_IDS } from "../../lessons/index.ts";
import { type Shell, visit } from "./screen.ts";

/** The course at a glance. */
export function firstPage(shell: Shell) {
  const { model, language } = shell;
  const { problems } = parse({ ...commonFields, lesson: choice(LESSON_IDS) }, model.state.settings);
  const { home } = language.text;
  const lesson = (id: string, n: number) => {
    const { name, teaches } = cardText(id, language.code);
    return html`<li><button type="button" @click=${() => visit(shell, id)}>
      <svg viewBox="0 0 120 60" aria-hidden="true">
        ${card(id).sketch.map(({ d, tone, look = "" }) => svg`<path d=${d} class="${toneClass(tone)} ${look}" />`)}
      </svg>
      <span><strong>${n + 1}. ${name}</strong> ${teaches}</span>
    </button></li>`;
  };
  return html`
    ${problems.map((problem) => html`<p class="banner" role="alert">${explainProblem(problem, language)}</p>`)}
    <div class="first-page">
      <h1 tabindex="-1">${home.title}</h1>
      <p class="prose">${home.lead}</p>
      <ol>${LESSON_IDS.map(lesson)}</ol>
      <p class="help">${home.sources}</p>
    </div>`;
}
