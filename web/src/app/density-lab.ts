import type { DensityLabElement, StepDetail } from "./api.ts";
import { Attributes } from "./host/attributes.ts";
import { loadFonts } from "../ui/formula.ts";
import { isSupported, LabView } from "./view/lab-view.ts";

/** The lab as an element of someone else's page. It starts when it is first seen, and frees everything when removed. */
export class DensityLab extends LabView implements DensityLabElement {
  readonly #attributes = new Attributes(this, this.session);
  readonly #sight = new IntersectionObserver((entries) =>
    entries.at(-1)?.isIntersecting ? this.#start() : this.pause(),
  );
  #listeners?: AbortController;
  #started = false;
  #announced?: string;

  step(): void {
    this.#drive(() => this.session.player.move(1));
  }

  back(): void {
    this.#drive(() => this.session.player.move(-1));
  }

  reset(): void {
    this.#drive(() => this.session.player.go(0));
  }

  finish(): void {
    this.#drive(() => this.session.player.go("last"));
  }

  play(): void {
    this.#drive(() => this.session.player.play());
  }

  pause(): void {
    this.session.player.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const { own, homework } = this.session;
    addEventListener("beforeunload", (event) => (own.shelf.atRisk || homework.atRisk) && event.preventDefault(), {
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
    this.session.stop();
    this.#started = false;
  }

  protected override updated(): void {
    const { reply, course } = this.session;
    const timeline = reply?.facts?.timeline;
    if (!timeline || !course) return;
    const { step, length, finished } = timeline;
    const detail: StepDetail = {
      lesson: course.id,
      step,
      last: finished && step === length - 1,
      status: this.screen?.scene?.status ?? "",
    };
    const place = `${course.id} ${step}`;
    if (place !== this.#announced) this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
    this.#announced = place;
  }

  #start(): void {
    if (this.#started || !isSupported || !this.isConnected) return;
    this.#started = true;
    loadFonts();
    if (!this.ownsPage) this.#attributes.watch();
    this.session.start();
  }

  /** A script may call before the first step is on screen; its calls then wait their turn. */
  #drive(action: () => void): void {
    this.#start();
    if (!this.ownsPage) this.#attributes.sync();
    if (this.session.timeline) action();
    else
      this.session.addEventListener("update", () => this.#drive(action), {
        once: true,
        signal: this.#listeners?.signal,
      });
  }
}

customElements.get("density-lab") ?? customElements.define("density-lab", DensityLab);
