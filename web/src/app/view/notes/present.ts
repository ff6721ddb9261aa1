import { html, LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { at } from "../../../base/lists.ts";
import { type BlockHost, renderBlocks } from "../../../features/document/blocks.ts";
import type { TextContext } from "../../../features/document/context.ts";
import { renderText } from "../../../features/document/text.ts";
import type { Slide } from "../../../features/notes/slides.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { beat, type Way } from "./beats.ts";
import { SpeakerWindow } from "./speaker.ts";

/** A remote sends the first two. The others are for a keyboard, wherever no control uses them. */
const PAGE_KEYS: Record<string, Way> = { PageDown: 1, PageUp: -1 };
const OTHER_KEYS: Record<string, Way> = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };

/** The least size of a figure's numbers, as a share of the slide's type. Past it they scroll. */
const SMALLEST = 0.6;

export const enterFullScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});

/** A document, a slide at a time. It has no shadow root, so the lab's styles reach it. */
export class SlidesView extends LitElement {
  static override properties = { slides: {}, index: {}, context: {}, host: {}, isRefused: { state: true } };
  declare slides: Slide[];
  declare index: number;
  declare context: TextContext;
  declare host: BlockHost;
  /** Whether the browser has refused the speaker's window. */
  declare isRefused: boolean;
  declare onTurn: (index: number) => Promise<unknown>;
  declare onLeave: () => void;
  declare onChange: () => void;
  /** Whether the page is going to a lab, which may as well stay on the full screen. */
  declare staysFull: () => boolean;

  readonly #speaker = new SpeakerWindow();
  #listeners?: AbortController;
  /** Presses that come faster than a figure starts wait their turn. */
  #presses: Promise<unknown> = Promise.resolve();

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener("keydown", this.#onKey, { signal });
    addEventListener("resize", () => this.#fit(1), { signal });
    addEventListener("pagehide", () => this.#speaker.close(), { signal });
    this.addEventListener("settled", () => this.#fit(), { signal, capture: true });
    document.fonts.addEventListener("loadingdone", () => this.#fit(), { signal });
    // Opening the speaker's window ends the full screen too, and is no reason to leave.
    const leaveWithFullScreen = () =>
      document.fullscreenElement || this.#speaker.isOpen ? this.requestUpdate() : this.onLeave();
    document.addEventListener("fullscreenchange", leaveWithFullScreen, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
    this.#speaker.close();
    if (document.fullscreenElement && !this.staysFull()) void document.exitFullscreen();
  }

  protected override render() {
    const { slides, index, context, host } = this;
    const { language } = context;
    const text = noteWords(language).present;
    const { heading, isTitle, blocks } = at(slides, index);
    const hasRemarks = slides.some(({ remarks }) => remarks.length > 0);
    const sign = (label: string, content: string, way: Way) =>
      html`<button type="button" aria-label=${label} title=${label} @click=${() => this.#press(way)}>${content}</button>`;
    return html`
      <h1 tabindex="-1" class=${isTitle ? "of-all" : ""}>${renderText(heading, context)}</h1>
      ${keyed(index, html`<div class="document slide" tabindex="0" role="group" aria-label=${text.slide(language.format.count(index + 1))}>${renderBlocks(blocks, context, host)}</div>`)}
      <div class="slide-bar">
        <button type="button" @click=${() => this.onLeave()}>${text.leave}</button>
        ${document.fullscreenEnabled && !document.fullscreenElement ? html`<button type="button" @click=${enterFullScreen}>${text.fullScreen}</button>` : nothing}
        ${hasRemarks ? html`<button type="button" @click=${this.#openSpeaker}>${text.speaker}</button>` : nothing}
        <span class="help">${this.isRefused ? text.refused : index === 0 ? text.keys : ""}</span>
        ${sign(text.back, "‹", -1)}
        <span aria-live="polite">${language.text.transport.position(language.format.count(index + 1), language.format.count(slides.length))}</span>
        ${sign(text.next, "›", 1)}
      </div>`;
  }

  protected override updated(): void {
    if (!this.#speaker.isOpen) return;
    const { slides, index, context } = this;
    const text = noteWords(context.language).present;
    const { heading, remarks } = at(slides, index);
    const next = slides[index + 1];
    this.#speaker.show(html`<h1>${index + 1}. ${renderText(heading, context)}</h1>
      ${remarks.map((remark) => renderText(remark, context))}<hr />
      <p>${next ? html`${text.comesNext} ${renderText(next.heading, context)}` : text.isLast}</p>`);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || this.parentElement?.querySelector("dialog[open]")) return;
    if (key === "Escape") this.onLeave();
    const isFree = !event.defaultPrevented && !target.matches(key === " " ? "input, select, button" : "input, select");
    const way = PAGE_KEYS[key] ?? (isFree ? OTHER_KEYS[key] : undefined);
    if (!way) return;
    event.preventDefault();
    this.#press(way);
  };

  #press(way: Way): void {
    this.#presses = this.#presses.then(async () => {
      await this.updateComplete;
      const body = this.querySelector(".slide");
      if (!body || !this.isConnected) return;
      if (await beat(body, way)) return this.onChange();
      if (this.slides[this.index + way]) await this.onTurn(this.index + way);
    });
  }

  #openSpeaker(): void {
    this.isRefused = !this.#speaker.open(this.context.language.text.book.remarks, this.#onKey);
    this.requestUpdate();
  }

  /** A figure's numbers shrink until they fit. They grow again only on another slide, so that steps do not make them jump. */
  #fit(from?: number): void {
    const numbers = this.querySelector<HTMLElement>(".readouts");
    if (!numbers) return;
    let size = from ?? Number(numbers.dataset.size ?? 1);
    const overflows = () => {
      numbers.dataset.size = String(size);
      numbers.style.fontSize = `${size}em`;
      return numbers.scrollHeight > numbers.clientHeight + 1 || numbers.scrollWidth > numbers.clientWidth + 1;
    };
    while (overflows() && size > SMALLEST) size -= 0.05;
  }
}

customElements.get("density-lab-slides") ?? customElements.define("density-lab-slides", SlidesView);
