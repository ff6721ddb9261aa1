import { type PropertyValues, ReactiveElement } from "lit";
import { finished } from "../../../ui/finished.ts";
import type { FigureView } from "./figure.ts";
import type { ProblemView } from "./problem.ts";

/** In pixels from the top of the screen: where a link puts its target, and how near a thing must be to count as reached. */
const [LANDING, READING_LINE] = [64, 120];
const SETTLE_MS = 150;
/** How long the page must be still before a figure that is out of view is drawn for printing. */
const IDLE_MS = { first: 3000, next: 250 };

/** Holds a chapter's text, and follows the reader through it. It draws nothing itself. */
export class ChapterFrame extends ReactiveElement {
  static override properties = { moves: {}, lang: {} };
  /** Counts the times that the reader has been sent somewhere. */
  declare moves: number;
  /** Whether the last of them was asked for, and did not come with the page's loading. */
  declare wasAsked: boolean;
  declare section?: string;
  declare ownsPage: boolean;
  declare onSection: (section: string | undefined) => void;
  declare onEnd: () => void;

  #listeners?: AbortController;
  #settling?: ReturnType<typeof setTimeout>;
  #idling?: ReturnType<typeof setTimeout>;
  #isPrinting = false;
  /** Where the chapter's top was when its section was last known. */
  #knownTop?: number;
  readonly #end = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.onEnd());
  #width?: number;
  /** Turning a phone sets the text again, and the browser does not keep the place in it. */
  readonly #resizes = new ResizeObserver(() => {
    const hasChanged = this.#width !== undefined && this.#width !== this.offsetWidth;
    this.#width = this.offsetWidth;
    if (hasChanged && this.section) this.#goTo(this.section, false);
  });

  get #figures(): FigureView[] {
    return [...this.querySelectorAll<FigureView>("density-lab-figure")];
  }

  get #hasScrolled(): boolean {
    return this.#knownTop !== undefined && this.#knownTop !== this.getBoundingClientRect().top;
  }

  async print(): Promise<void> {
    if (this.#isPrinting) return;
    this.#isPrinting = true;
    await finished(this);
    const problems = this.querySelectorAll<ProblemView>("density-lab-problem");
    await Promise.all([...this.#figures, ...problems].map((block) => block.draw()));
    // A plot is painted in a task after the frame that gives it its size.
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (this.isConnected) print();
    this.#isPrinting = false;
  }

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const wait = () => {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#settle(), SETTLE_MS);
      this.#drawAhead(IDLE_MS.first);
    };
    document.addEventListener("scroll", wait, { signal, capture: true, passive: true });
    this.#resizes.observe(this);
    if (this.hasUpdated) this.#watchEnd();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
    this.#end.disconnect();
    this.#resizes.disconnect();
    clearTimeout(this.#settling);
    clearTimeout(this.#idling);
  }

  /** The blocks take their sizes in this frame, and the formulas theirs when their fonts have come. */
  protected override async updated(changed: PropertyValues): Promise<void> {
    const { section, moves } = this;
    const wasAsked = this.wasAsked && changed.has("moves");
    clearTimeout(this.#settling);
    this.#drawAhead(IDLE_MS.first);
    await new Promise(requestAnimationFrame);
    await finished(this, () => !section || this.#find(section));
    if (moves !== this.moves) return;
    this.#goTo(section, wasAsked);
    // A frame that is only loading must not take the focus from its host.
    if (wasAsked || (this.ownsPage && document.hasFocus())) this.#focus(section);
    await finished(this);
    await document.fonts.ready;
    if (moves === this.moves && !this.#hasScrolled) this.#goTo(section, wasAsked);
    if (this.isConnected) this.#watchEnd();
  }

  #watchEnd(): void {
    for (const end of this.querySelectorAll(".way-on")) this.#end.observe(end);
  }

  /** A term's name leads to where it is introduced. */
  #find(section: string | undefined): HTMLElement | undefined {
    const named = [...this.querySelectorAll<HTMLElement>("[id], strong > .term")];
    return named.find(({ id, dataset }) => section === (id || `term-${dataset.term}`));
  }

  /** Unless it is asked to, neither an element nor a frame may scroll its host. */
  #goTo(section: string | undefined, wasAsked: boolean): void {
    if (!this.isConnected) return;
    const target = this.#find(section);
    // The event unfolds a derivation, as it does for the browser's Find.
    const folded = target?.closest("[hidden]");
    folded?.dispatchEvent(new Event("beforematch"));
    folded?.removeAttribute("hidden");
    if (target && wasAsked) target.scrollIntoView();
    else if (this.ownsPage) scrollTo(0, target ? scrollY + target.getBoundingClientRect().top - LANDING : 0);
    this.#knownTop = this.getBoundingClientRect().top;
  }

  #focus(section: string | undefined): void {
    const target = this.#find(section);
    if (target && !target.hasAttribute("tabindex")) target.tabIndex = -1;
    target?.focus({ preventScroll: true });
  }

  #settle(): void {
    // A frame that has grown to its full height is back at its top, and the reader has not moved.
    if (!this.#hasScrolled || (this.ownsPage && document.documentElement.scrollHeight <= innerHeight)) return;
    this.#knownTop = this.getBoundingClientRect().top;
    this.#releaseFocus();
    const anchors = [...this.querySelectorAll(".document [id]")].filter((anchor) => !anchor.closest("[hidden]"));
    const section = anchors.findLast((anchor) => anchor.getBoundingClientRect().top < READING_LINE)?.id;
    if (section !== this.section) this.onSection(section);
  }

  /** Space must turn the page, and not press a button that was clicked and has since been scrolled away. */
  #releaseFocus(): void {
    const focused = this.querySelector<HTMLElement>(":focus:not(input[type=text])");
    const { top = 0, bottom = 0 } = focused?.getBoundingClientRect() ?? {};
    if (bottom < 0 || top > innerHeight) focused?.blur();
  }

  /** The browser's Print does not wait, so figures that have not been seen are drawn while the reader is still. */
  #drawAhead(delay: number): void {
    clearTimeout(this.#idling);
    this.#idling = setTimeout(async () => {
      const [timer, figures] = [this.#idling, this.#figures];
      const next = figures.find(({ isDrawn }) => !isDrawn);
      if (!next || figures.some(({ model }) => model.errors.page)) return;
      await next.draw();
      if (this.isConnected && timer === this.#idling) this.#drawAhead(IDLE_MS.next);
    }, delay);
  }
}

customElements.get("density-lab-chapter") ?? customElements.define("density-lab-chapter", ChapterFrame);
