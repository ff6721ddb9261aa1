import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { figuresOf, type Prediction } from "../../base/document/document.ts";
import { at } from "../../base/lists.ts";
import { numberOf, type TextContext } from "./context.ts";
import { renderText } from "./text.ts";

// A `guess` counts from 1, as it does in a link.

/** Stands for the guess where the answer is shown with none made. */
export const NO_GUESS = -1;

export function question(
  prediction: Prediction,
  context: TextContext,
  guess: number | undefined,
  choose: (guess: number, event: Event) => void,
) {
  const look = (n: number) => (!guess ? "" : n === prediction.right ? "correct" : n + 1 === guess ? "wrong" : "");
  return html`
    ${guard([prediction], () => renderText(prediction.question, context))}
    <div class="options" role="group" aria-label=${context.language.text.book.prediction.yours}>
      ${prediction.options.map(
        (option, n) =>
          html`<button type="button" class=${look(n)} aria-pressed=${n + 1 === guess} aria-disabled=${Boolean(guess)} @click=${(event: Event) => guess || choose(n + 1, event)}>${renderText(option, context)}</button>`,
      )}
    </div>`;
}

export function verdict({ options, right, why }: Prediction, context: TextContext, guess: number | undefined) {
  const text = context.language.text.book.prediction;
  const said = () =>
    guess === right + 1
      ? text.right
      : html`${guess === NO_GUESS ? text.answer : text.wrong} ${renderText(at(options, right), context)}`;
  return html`<div class="why" aria-live="polite">${guard([why, guess], () =>
    guess ? html`<p><strong>${said()}</strong></p>${renderText(why, context)}` : nothing,
  )}</div>`;
}

/** On paper nothing can be chosen, so the answers are gathered at the end. */
export function answerKey(context: TextContext) {
  const { book } = context.language.text;
  const answer = (name: string, { options, right, why }: Prediction) =>
    html`<p><strong>${book.figure.title(numberOf(context, name))} ${renderText(at(options, right), context)}</strong></p>${renderText(why, context)}`;
  return html`<h2>${book.prediction.answers}</h2>
    <div class="aside-note">${figuresOf(context.document).map(({ name, prediction }) => prediction && answer(name, prediction))}</div>`;
}
