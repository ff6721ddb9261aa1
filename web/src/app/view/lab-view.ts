import { html, LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { downloading } from "../../base/loader.ts";
import { PALETTES, type Theme } from "../../base/palette.ts";
import { pageFields } from "../../base/settings/common.ts";
import { parse } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import { Reading } from "../../features/reading/reading.ts";
import { UNSUPPORTED } from "../../features/share/saved-page.ts";
import { lessonOf } from "../../lessons/folders.ts";
import { rulesOf } from "../../lessons/index.ts";
import type { Style } from "../../plots/plot-chart.ts";
import { dialog } from "../../ui/dialog.ts";
import { styles } from "../../ui/styles/index.ts";
import { Model } from "../model.ts";
import { isText, type LabEvent, type Mode } from "../state.ts";
import { isSupported } from "../support.ts";
import { Dialogs } from "./dialogs.ts";
import { failureNote } from "./failure.ts";
import { firstPage } from "./first-page.ts";
import { header } from "./header.ts";
import { handleKey, noteClick } from "./keys.ts";
import type { NotesView } from "./notes/index.ts";
import { type Reveal, type Screen, type Shell, screenOf } from "./screen.ts";
import { lessonTitle } from "./title.ts";

/** The focus goes along with a move, so that the keys act on what is now in view. */
const REVEALS: Record<Reveal, { part: string; block: ScrollLogicalPosition; focus?: string }> = {
  top: { part: ".lab > *", block: "nearest", focus: "h1" },
  "top-if-hidden": { part: ".lab > *", block: "nearest" },
  plots: { part: ".bench", block: "start", focus: ".stage" },
  "plots-if-hidden": { part: ".plots", block: "nearest" },
};

/** A text box keeps its text. A spreadsheet copies a picture beside its cells, and a file manager a name beside its file. */
function pasted({ clipboardData, target }: ClipboardEvent): File | string | undefined {
  const text = clipboardData?.getData("text") ?? "";
  if (text && (target as Element).closest("input[type=text], textarea")) return undefined;
  return /[\t\n]/.test(text) ? text : (clipboardData?.files[0] ?? text);
}

/** Draws a model. Drawing changes nothing in it. */
export class LabView extends LitElement {
  static override styles = styles;

  readonly model = new Model((mode) => this.#loadView(mode));
  readonly reading = new Reading(() => this.requestUpdate());
  /** Only a lab that is the whole page has an address to share. */
  ownsPage = false;
  /** The document that a saved page holds. */
  pageDocument?: string;
  protected screen?: Screen;
  #shell?: Shell;
  readonly dialogs = new Dialogs(this.model, this);
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw = () => this.requestUpdate();
  /** Each brings KaTeX, and the lab Chart.js too. The first page's text waits for neither. */
  readonly #views: {
    lab?: typeof import("./lesson-page.ts");
    book?: typeof import("./book/index.ts");
    notes?: NotesView;
  } = {};
  /** Paper is light, whatever the screen is. */
  #isPrinting = false;
  #listeners?: AbortController;
  #style?: Style;
  #toReveal?: Reveal;

  constructor() {
    super();
    this.model.addEventListener("update", this.#redraw);
    this.model.addEventListener("settings", (event) => this.#notePlace((event as CustomEvent<LabEvent>).detail));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const notePrinting = ({ type }: Event) => {
      this.#isPrinting = type === "beforeprint";
      this.requestUpdate();
    };
    this.#dark.addEventListener("change", this.#redraw, { signal });
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, notePrinting, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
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
    const { model, dialogs, reading, ownsPage } = this;
    const { language, lesson, glossary } = model;
    const id = model.state.settings.lesson ?? "";
    const { theme: asked, hide, ...look } = parse(pageFields, model.state.settings).values;
    const presents = this.#views.notes?.isPresenting ?? false;
    const projector = look.projector || presents;
    const theme = this.#isPrinting ? "light" : asked === "auto" ? (this.#dark.matches ? "dark" : "light") : asked;
    const shell: Shell | undefined = language && {
      model,
      language,
      dialogs,
      reading,
      ownsPage,
      isPrinting: this.#isPrinting,
      style: this.#styleFor(theme, language, projector),
      // An illustration comes with the data that suits it.
      shows: (name) => !hide.includes(name) && (name !== "data" || lessonOf(id) === id),
      withNotes:
        ownsPage && !hide.includes("notes")
          ? (action) => model.attempt(async () => void (await action(await this.#loadNotes())))
          : undefined,
      reveal: (what) => this.reveal(what),
      redraw: this.#redraw,
    };
    this.#shell = shell;
    this.screen = shell && lesson && screenOf(shell, lesson);
    return html`
      <div class="lab ${theme} ${language ? "" : "waiting"} ${projector ? "projector" : ""}" lang=${language?.code ?? nothing} tabindex="-1" ?data-pending=${model.pending}
        @keydown=${(event: KeyboardEvent) => handleKey(event, model)} @pointerdown=${noteClick} @stuck=${this.#passOnStuck}
        @dragover=${this.#acceptDrag} @drop=${this.#receiveData} @paste=${this.#receiveData}>
        ${shell ? [presents ? nothing : header(shell, { theme, projector }), this.#page(shell), this.#views.notes?.notice(shell)] : this.#wordless()}
        ${language && (lesson || glossary || model.mode === "notes") ? html`<density-lab-hint .language=${language} .lesson=${lessonOf(id)} .moves=${model.moves}></density-lab-hint>` : nothing}
      </div>`;
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    const formulaStyles = (this.#views.lab ?? this.#views.book)?.formulaStyles;
    if (formulaStyles && !root.adoptedStyleSheets.includes(formulaStyles))
      root.adoptedStyleSheets = [formulaStyles, ...root.adoptedStyleSheets];

    if (!this.#toReveal || this.model.isLoading) return;
    const { part, block, focus } = REVEALS[this.#toReveal];
    this.#toReveal = undefined;
    root.querySelector(part)?.scrollIntoView({ block });
    if (focus) root.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  }

  async #loadView(mode: Mode): Promise<void> {
    const views = this.#views;
    const needsBook = mode !== "lab" && mode !== "exercises";
    const [lab, book] = await Promise.all([
      isText(mode) || mode === "glossary" ? views.lab : import("./lesson-page.ts"),
      needsBook ? import("./book/index.ts") : views.book,
      needsBook && import("../../ui/styles/book.ts"),
      mode === "notes" && this.#loadNotes(),
    ]);
    Object.assign(views, { lab: lab ?? views.lab, book: book ?? views.book });
  }

  async #loadNotes(): Promise<NotesView> {
    const { NotesView } = await downloading("notes", import("./notes/index.ts"));
    this.#views.notes ??= new NotesView(this, () => this.#shell as Shell);
    return this.#views.notes;
  }

  /** All that can be said when no language has arrived. */
  #wordless() {
    if (this.model.errors.page === undefined) return nothing;
    return html`<div class="banner failure" lang="en">
      <p role="alert">The language could not be downloaded. · <span lang="ru">Не удалось загрузить язык.</span></p>
      <button type="button" class="primary" @click=${() => this.model.tryAgain()}>Try again · <span lang="ru">Повторить</span></button>
    </div>`;
  }

  #page(shell: Shell) {
    const { screen, model, dialogs } = this;
    const { text } = shell.language;
    const { lesson: id = "" } = model.state.settings;
    const vacant = html`<div class="vacant">${model.isLoading ? html`<p>${text.loading}</p>` : nothing}</div>`;
    if (model.mode === "glossary")
      return [
        failureNote(shell, "page"),
        (model.glossary && this.#views.book?.glossary(shell, model.glossary)) ??
          html`<div class="title"><h1 tabindex="-1">${text.book.glossary.title}</h1></div>${vacant}`,
      ];
    const isNotes = model.mode === "notes";
    if (!isNotes && !rulesOf(id)) return [failureNote(shell, "page"), firstPage(shell)];
    const content = dialogs.content(shell, screen);
    const actionNote = failureNote(shell, "action");
    const notes = isNotes && this.#views.book && this.#views.notes;
    return html`
      ${isNotes ? nothing : lessonTitle(shell, id, screen)}
      ${failureNote(shell, "page")}
      ${content ? nothing : actionNote}
      ${notes ? notes.page(shell) : screen ? keyed(id, this.#lessonPage(screen)) : vacant}
      ${content ? dialog({ ...content, body: [actionNote, content.body] }, text.close, dialogs.closed) : nothing}`;
  }

  #lessonPage(screen: Screen) {
    const { lab, book } = this.#views;
    return screen.lesson.settings.tab === "read"
      ? book?.chapterPage(screen)
      : lab?.lessonPage(screen, book?.questionCard(screen));
  }

  /** A chapter has no data of its own to replace. */
  get #takesData(): boolean {
    return this.model.mode !== "read" && this.screen?.shows("data") === true;
  }

  #passOnStuck(): void {
    this.model.dispatchEvent(new Event("stuck"));
  }

  /** Going up to the header is no reason to forget the place. */
  #notePlace({ type }: LabEvent): void {
    const { lesson, section } = this.model.state.settings;
    if ((type === "jump" || type === "scroll") && lesson && section) this.reading.note(lessonOf(lesson), { section });
  }

  #acceptDrag(event: DragEvent): void {
    if ((this.#takesData || this.model.mode === "notes") && event.dataTransfer?.types.includes("Files"))
      event.preventDefault();
  }

  /** A file dropped anywhere on the lab, or something pasted. */
  #receiveData(event: DragEvent | ClipboardEvent): void {
    if (this.model.mode === "notes") {
      this.#views.notes?.receive(event);
      return;
    }
    const source = "clipboardData" in event ? pasted(event) : event.dataTransfer?.files[0];
    if (!source || !this.#takesData) return;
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
