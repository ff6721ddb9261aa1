import { isAtEnd } from "../base/timeline.ts";
import type { DensityLabElement, StepDetail } from "./api.ts";
import { Attributes } from "./host/attributes.ts";
import { isSupported } from "./support.ts";
import { LabView } from "./view/lab-view.ts";

/** The lab as an element of someone else's page. It starts when it is first seen, and frees everything when removed. */
export class DensityLab extends LabView implements DensityLabElement {
  warnsBeforeLeaving = true;
  readonly #attributes = new Attributes(this, this.model);
  readonly #sight = new IntersectionObserver((entries) =>
    entries.at(-1)?.isIntersecting ? this.#start() : this.pause(),
  );
  #listeners?: AbortController;
  #started = false;
  #announced?: string;

  step(): void {
    this.#drive(() => this.model.player.move(1));
  }

  back(): void {
    this.#drive(() => this.model.player.move(-1));
  }

  reset(): void {
    this.#drive(() => this.model.player.go(0));
  }

  finish(): void {
    this.#drive(() => this.model.player.go("last"));
  }

  play(): void {
    this.#drive(() => this.model.player.play());
  }

  pause(): void {
    this.model.player.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const { own, homework } = this.model;
    const warn = (event: Event) =>
      this.warnsBeforeLeaving && (own.store.atRisk || homework.atRisk) && event.preventDefault();
    addEventListener("beforeunload", warn, {
      signal,
    });
    // reveal.js may leave a slide in view but transparent, so being seen is not enough to go by.
    document.addEventListener("slidechanged", () => this.pause(), { signal });
    this.#sight.observe(this);
    if (this.ownsPage) this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
    this.#sight.disconnect();
    this.#attributes.stop();
    this.model.stop();
    this.#started = false;
  }

  protected override updated(): void {
    super.updated();
    const { answers, lesson } = this.model;
    const timeline = answers.latest?.facts?.timeline;
    if (!timeline || !lesson) return;
    const { step } = timeline;
    const detail: StepDetail = {
      lesson: lesson.id,
      step,
      last: isAtEnd(timeline),
      status: this.screen?.scene?.status ?? "",
    };
    const place = `${lesson.id} ${step}`;
    if (place !== this.#announced) this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
    this.#announced = place;
  }

  #start(): void {
    if (this.#started || !isSupported || !this.isConnected) return;
    this.#started = true;
    if (!this.ownsPage) this.#attributes.watch();
    this.model.start();
  }

  /** A script may call before the first step is on screen; its calls then wait their turn. */
  #drive(action: () => void): void {
    this.#start();
    if (!this.ownsPage) this.#attributes.sync();
    if (this.model.timeline) action();
    else
      this.model.addEventListener("update", () => this.#drive(action), {
        once: true,
        signal: this.#listeners?.signal,
      });
  }
}

customElements.get("density-lab") ?? customElements.define("density-lab", DensityLab);
