import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Dataset } from "../../../base/data/dataset.ts";
import type { Figure } from "../../../base/document/document.ts";
import { numberOf, type TextContext } from "../../../features/document/context.ts";
import { question, verdict } from "../../../features/document/prediction.ts";
import { renderText } from "../../../features/document/text.ts";
import type { BlockState } from "../../../features/reading/reading.ts";
import { openInLab } from "../card-host.ts";
import { hasTabs, type Shell } from "../screen.ts";
import type { FigureView } from "./figure.ts";
import "./figure.ts";

/** A change of step alone is played, so that the reader sees how the answer comes about. */
export function showAnswer(view: FigureView, { settings, prediction }: Figure, guess: number): void {
  const { reveal = {} } = prediction ?? {};
  view.state.guess = guess;
  const { step, ...others } = reveal;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const plays = step && Object.keys(others).length === 0 && !isStill && view.isDrawn;
  view.open(plays ? settings : { ...settings, ...reveal });
  view.state.settings = { ...settings, ...reveal };
  if (plays) view.model.player.playTo(step === "last" ? step : Number(step));
  // By the next frame, the reason stands under the figure.
  requestAnimationFrame(() =>
    view.closest(".outcome")?.scrollIntoView({ block: "nearest", behavior: isStill ? "auto" : "smooth" }),
  );
}

export function startAgain(view: FigureView, { settings }: Figure): void {
  view.open(settings);
  view.state.settings = view.state.guess = undefined;
}

/** The figure that a button under or above it belongs to. */
export const viewOf = ({ target }: Event) =>
  (target as Element).closest(".figure")?.querySelector("density-lab-figure") as FigureView;

/** What a document of the notes adds. `tools` are the author's. */
interface Extras {
  dataset?: Dataset;
  tools?: unknown;
}

/** A live figure with its caption, under its prediction if it has one. */
export function chapterFigure(
  shell: Shell,
  context: TextContext,
  figure: Figure,
  state: BlockState,
  { dataset, tools }: Extras = {},
) {
  const { model, language, style, redraw } = shell;
  const { prediction, name, caption } = figure;
  const { book } = language.text;
  const number = numberOf(context, name);

  const choose = (guess: number, event: Event) => {
    showAnswer(viewOf(event), figure, guess);
    redraw();
  };
  const restore = (event: Event) => {
    startAgain(viewOf(event), figure);
    viewOf(event).querySelector<HTMLElement>(".live")?.focus({ preventScroll: true });
    redraw();
  };
  const open = (event: Event) => {
    const { settings } = viewOf(event);
    model.dispatch({ type: "scroll", section: name });
    openInLab(shell, settings, dataset);
  };
  const isTouched = state.settings !== undefined;
  return html`<div class="figure ${prediction && state.guess ? "guessed" : ""}" id=${name}>
    ${prediction ? html`<div class="prediction"><p class="block-title"><span>${book.prediction.title}</span></p>${question(prediction, context, state.guess, choose)}</div>` : nothing}
    <div class="outcome"><figure>
      <density-lab-figure data-pending .figure=${figure} .language=${language} .look=${style} .label=${book.figure.readout(number)} .state=${state} .ownData=${dataset}
        @moved=${() => isTouched || redraw()}></density-lab-figure>
      <figcaption>
        <strong>${book.figure.title(number)}</strong> <span>${guard([caption, context], () => renderText(caption, context))}</span>
        <span class="figure-tools">
          ${hasTabs(shell) && !tools ? html`<button type="button" class="link" @click=${open}>${book.figure.open}</button>` : nothing}
          <button type="button" class="link ${isTouched ? "" : "idle"}" @click=${restore}>${book.figure.restore}</button>
        </span>
      </figcaption>
    </figure>
    ${prediction ? verdict(prediction, context, state.guess) : nothing}</div>
    ${tools}
  </div>`;
}
