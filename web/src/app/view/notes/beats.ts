import type { Figure } from "../../../base/document/document.ts";
import { isAtEnd } from "../../../base/timeline.ts";
import type { DerivationView } from "../../../features/document/derivation.ts";
import { NO_GUESS } from "../../../features/document/prediction.ts";
import { showAnswer, startAgain } from "../book/chapter-figure.ts";
import type { FigureView } from "../book/figure.ts";

// What one press of a presenter's remote does within a slide. Each says whether it had anything left to do.

export type Way = 1 | -1;

async function unfold(view: DerivationView, way: Way): Promise<boolean> {
  const { length } = view.derivation.lines;
  const shown = Math.min(view.shown, length) + way;
  if (shown < 1 || shown > length) return false;
  await view.unfold(shown);
  view.querySelectorAll(":scope > ol > li")[shown - 1]?.scrollIntoView({ block: "nearest" });
  return true;
}

/** First the answer to its prediction, and then its steps, as far as `until`. */
async function step(view: FigureView, way: Way): Promise<boolean> {
  const figure = view.figure as Figure;
  const { prediction, until, settings } = figure;
  if (prediction && way > 0 && !view.state.guess) {
    showAnswer(view, figure, NO_GUESS);
    return true;
  }
  const { model } = view;
  if (until !== undefined) {
    model.player.arrive();
    await view.firstFrame();
    const { timeline } = model;
    const start = Number({ ...settings, ...prediction?.reveal }.step ?? 0);
    const goal = until === "last" ? Infinity : until;
    const canMove = timeline && (way > 0 ? timeline.step < goal && !isAtEnd(timeline) : timeline.step > start);
    if (canMove) {
      model.player.move(way);
      return true;
    }
  }
  if (way > 0 || !view.state.guess) return false;
  startAgain(view, figure);
  return true;
}

function scroll(body: Element, way: Way): boolean {
  const left = way > 0 ? body.scrollHeight - body.clientHeight - body.scrollTop : body.scrollTop;
  if (left < 8) return false;
  body.scrollBy(0, way * 0.85 * body.clientHeight);
  return true;
}

/** `body` holds the slide's blocks. */
export async function beat(body: Element, way: Way): Promise<boolean> {
  const derivation = body.querySelector<DerivationView>("density-lab-derivation");
  const figure = body.querySelector<FigureView>("density-lab-figure");
  await (derivation ?? figure)?.updateComplete;
  const hasMoved = derivation ? await unfold(derivation, way) : figure && (await step(figure, way));
  return hasMoved || scroll(body, way);
}
