import { html, LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { PALETTES, type Theme } from "../../base/palette.ts";
import { pageFields } from "../../base/settings/common.ts";
import { parse } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import { UNSUPPORTED } from "../../features/share/saved-page.ts";
import { rulesOf } from "../../lessons/index.ts";
import type { Style } from "../../plots/plot-chart.ts";
import { dialog } from "../../ui/dialog.ts";
import { styles } from "../../ui/styles/index.ts";
import { Model } from "../model.ts";
import { isSupported } from "../support.ts";
import { Dialogs } from "./dialogs.ts";
import { failureNote } from "./failure.ts";
import { firstPage } from "./first-page.ts";
import { header } from "./header.ts";
import { handleKey, noteClick } from "./keys.ts";
import { type Reveal, type Screen, type Shell, screenOf } from "./screen.ts";
import { lessonTitle } from "./title.ts";

/** The focus goes along with a move, so that the keys act on what is now in view. */
const REVEALS: Record<Reveal, { part: string; block: ScrollLogicalPosition; focus?: string }> = {
  top: { part: ".lab > *", block: "nearest", focus: "h1" },
  plots: { part: ".bench", block: "start", focus: ".stage" },
  "plots-if-hidden": { part: ".plots", block: "nearest" },
};

/** Draws a model. Drawing changes nothing in it. */
export class LabView extends LitElement {
  static override styles = styles;

  readonly model = new Model(async () => {
    this.#lessonView = await import("./lesson-page.ts");
  });
  /** Only a lab that is the whole page has an address to share. */
  ownsPage = false;
  protected screen?: Screen;
  readonly dialogs = new Dialogs(this.model, this);
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw = () => this.requestUpdate();
  /** With KaTeX and Chart.js, which the first page does without. */
  #lessonView?: typeof import("./lesson-page.ts");
  #style?: Style;
  #toReveal?: Reveal;

  constructor() {
    super();
    this.model.addEventListener("update", this.#redraw);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#dark.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#dark.removeEventListener("change", this.#redraw);
    this.dialogs.closed();
  }

  /** Lets the arrow keys work before the first click. */
  async focusKeys(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  }

  reveal(what: Reveal): void {
    this.#toReveal = what;
    this.requestUpdate();
  }

  protected override render() {
    if (!isSupported) return html`<p role="alert">${UNSUPPORTED}</p>`;
    const { model, dialogs, ownsPage } = this;
    const { language, lesson } = model;
    const { theme: asked, hide, projector } = parse(pageFields, model.state.settings).values;
    const theme = asked === "auto" ? (this.#dark.matches ? "dark" : "light") : asked;
    const shell: Shell | undefined = language && {
      model,
      language,
      dialogs,
      style: this.#styleFor(theme, language, projector),
      shows: (name) => !hide.includes(name),
      reveal: (what) => this.reveal(what),
    };
    this.screen = shell && lesson && screenOf(shell, lesson);
    return html`
      <div class="lab ${theme} ${language ? "" : "waiting"} ${projector ? "projector" : ""}" lang=${language?.code ?? nothing} tabindex="-1" ?data-pending=${model.pending}
        @keydown=${(event: KeyboardEvent) => handleKey(event, model)} @pointerdown=${noteClick}
        @dragover=${this.#acceptDrag} @drop=${this.#receiveTable} @paste=${this.#receiveTable}>
        ${shell ? [header(shell, { theme, projector, ownsPage }), this.#page(shell)] : nothing}
      </div>`;
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    const formulaStyles = this.#lessonView?.formulaStyles;
    if (formulaStyles && !root.adoptedStyleSheets.includes(formulaStyles))
      root.adoptedStyleSheets = [formulaStyles, ...root.adoptedStyleSheets];

    if (!this.#toReveal || this.model.isLoading) return;
    const { part, block, focus } = REVEALS[this.#toReveal];
    this.#toReveal = undefined;
    root.querySelector(part)?.scrollIntoView({ block });
    if (focus) root.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  }

  #page(shell: Shell) {
    const { screen, model, dialogs } = this;
    const { text } = shell.language;
    const { lesson: id = "" } = model.state.settings;
    if (!rulesOf(id)) return [failureNote(shell, "page"), firstPage(shell)];
    const content = screen && dialogs.current?.content(screen);
    const actionNote = failureNote(shell, "action");
    return html`
      ${lessonTitle(shell, id)}
      ${failureNote(shell, "page")}
      ${content ? nothing : actionNote}
      ${screen ? keyed(id, this.#lessonView?.lessonPage(screen)) : html`<div class="vacant">${model.isLoading ? html`<p>${text.loading}</p>` : nothing}</div>`}
      ${content ? dialog({ ...content, body: [actionNote, content.body] }, text.close, dialogs.closed) : nothing}`;
  }

  #acceptDrag(event: DragEvent): void {
    if (this.screen?.shows("data") && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  /** A file dropped anywhere on the lab, or a table pasted outside its text boxes. */
  #receiveTable(event: DragEvent | ClipboardEvent): void {
    const inBox = (event.target as Element).closest("input[type=text], textarea");
    const source =
      "clipboardData" in event ? !inBox && event.clipboardData?.getData("text") : event.dataTransfer?.files[0];
    if (!source || !this.screen?.shows("data")) return;
    event.preventDefault();
    this.dialogs.open({ name: "import", source });
  }

  /** The same object for as long as nothing in it changes, so that plots know not to redraw. */
  #styleFor(theme: Theme, { format }: Language, projector: boolean): Style {
    const zoom = projector ? 1.6 : 1;
    const palette = PALETTES[theme];
    if (this.#style?.palette !== palette || this.#style.format !== format || this.#style.zoom !== zoom)
      this.#style = { palette, format, zoom };
    return this.#style;
  }
}
