import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { nextTask } from "../base/tasks.ts";

class Gradually extends AsyncDirective {
  #count = 0;
  #isBooked = false;
  #more = (): unknown => nothing;

  /** `shares` say how much of a frame's work each item is, and `draw` draws the first `count`. */
  render(shares: readonly number[], draw: (count: number) => unknown) {
    this.#more = () => {
      for (let work = 0; work < 1 && this.#count < shares.length; ) work += shares[this.#count++] as number;
      return this.#drawn(shares.length, draw);
    };
    return this.#isBooked && shares.some(Boolean) ? this.#drawn(shares.length, draw) : this.#more();
  }

  #drawn(length: number, draw: (count: number) => unknown) {
    this.#count = Math.min(this.#count, length);
    if (this.#count < length) void this.#book();
    return html`${draw(this.#count)}${this.#count < length ? html`<span hidden data-unfinished></span>` : nothing}`;
  }

  /** After the next frame, so that laying out one batch and making the next are tasks of their own. */
  async #book(): Promise<void> {
    if (this.#isBooked) return;
    this.#isBooked = true;
    await new Promise(requestAnimationFrame);
    await nextTask();
    this.#isBooked = false;
    if (this.isConnected) this.setValue(this.#more());
  }

  protected override reconnected(): void {
    void this.#book();
  }
}

/** Draws a long list a batch to a frame, so that the page answers meanwhile. A short one is drawn at once. */
export const gradually = directive(Gradually);
