import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import type { Language } from "../../base/text/index.ts";
import { isAtEnd, type Timeline } from "../../base/timeline.ts";
import { undoIfSwiped } from "./swipe.ts";

const ICONS = {
  reset: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 5 8l5.5 5.5L12 12 8 8l4-4z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  step: "M5.5 2.5 11 8l-5.5 5.5L4 12l4-4-4-4z",
  finish: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** The letters of so many phases do not all fit under a narrow timeline. */
const CROWDED = 20;

/** What the buttons do. */
export interface Transport {
  playing: boolean;
  go(step: number | "last"): void;
  move(steps: number): void;
  toggle(): void;
}

export function transport(player: Transport, timeline: Timeline, { text: { transport: text }, format }: Language) {
  const { step, length, finished, first = 0, phases } = timeline;
  const atEnd = isAtEnd(timeline);
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  const button = (name: keyof typeof ICONS, press: () => void, idle = false) =>
    html`<button type="button" class=${name === "play" || name === "pause" ? "primary" : ""} aria-disabled=${idle} @click=${press}>
      <svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>${text[name]}</button>`;
  const position = text.position(
    format.count(first + step),
    `${format.count(first + length - 1)}${finished ? "" : "+"}`,
  );

  return html`
    <div class="transport">
      <div class="buttons">
        ${button("reset", () => player.go(0), step === 0)}
        ${button("back", () => player.move(-1), step === 0)}
        ${button(player.playing ? "pause" : "play", () => player.toggle())}
        ${button("step", () => player.move(1), atEnd)}
        ${button("finish", () => player.go("last"), atEnd)}
      </div>
      <div class="timeline">
        <div class="track">
          <input type="range" min="0" max=${length - 1} .value=${live(String(step))} aria-label=${text.timeline} aria-valuetext=${position}
            @pointerdown=${(event: Event) => undoIfSwiped(event, () => player.go(step))} @input=${({ target }: Event) => player.go((target as HTMLInputElement).valueAsNumber)} />
          <div class="phases ${phases && phases.length >= CROWDED ? "crowded" : ""}" aria-hidden="true">
            ${phases?.map((phase, n) => html`<span class=${n === step ? "now" : ""}>${text.phases[phase]}</span>`) ?? nothing}
          </div>
        </div>
        <span class="position">${position}</span>
      </div>
    </div>`;
}
