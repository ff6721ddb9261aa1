import { html, LitElement, nothing } from "lit";
import { PALETTES, type Theme } from "../plots/palette.ts";
import type { Style } from "../plots/plot-chart.ts";
import { pageFields } from "../settings/common.ts";
import { parse } from "../settings/fields.ts";
import { styles } from "../styles/index.ts";
import type { Language } from "../text/index.ts";
import { Dialogs } from "./dialog.ts";
import { firstPage } from "./first-page.ts";
import { loadFonts } from "./formula.ts";
import { header } from "./header.ts";
import { handleKey } from "./keys.ts";
import { lessonPage } from "./lesson-page.ts";
import { openImport } from "./open-dialogs.ts";
import { screenOf } from "./screen.ts";
import { Session } from "./session.ts";

/** The whole lab as one element. */
export class DensityLab extends LitElement {
  static override styles = styles;

  readonly session = new Session();
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw = () => this.requestUpdate();
  readonly #dialogs = new Dialogs(this);
  readonly #warnOfLoss = (event: Event) => this.session.own.shelf.atRisk && event.preventDefault();
  #style?: Style;

  constructor() {
    super();
    this.session.addEventListener("update", this.#redraw);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#dark.addEventListener("change", this.#redraw);
    addEventListener("beforeunload", this.#warnOfLoss);
    loadFonts();
    this.session.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#dark.removeEventListener("change", this.#redraw);
    removeEventListener("beforeunload", this.#warnOfLoss);
    this.#dialogs.closed();
    this.session.stop();
  }

  /** Lets the arrow keys work before the first click. */
  async focusKeys(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  }

  protected override render() {
    const { session } = this;
    const { language, course, broken } = session;
    const asked = parse(pageFields, session.raw).values.theme;
    const theme = asked === "auto" ? (this.#dark.matches ? "dark" : "light") : asked;
    return html`
      <div class="lab ${theme}" lang=${language?.code ?? nothing} tabindex="-1" ?data-pending=${session.pending}
        @keydown=${(event: KeyboardEvent) => handleKey(event, session)}
        @dragover=${this.#acceptDrag} @drop=${this.#receiveTable} @paste=${this.#receiveTable}>
        ${language ? header(session, language, theme, this.#dialogs) : nothing}
        ${broken ? html`<p class="banner" role="alert">${language?.text.errors.unexpected(broken) ?? broken}</p>` : nothing}
        ${language && course ? lessonPage(screenOf(session, course, language, this.#styleFor(theme, language), this.#dialogs)) : nothing}
        ${language && !course ? firstPage(session, language) : nothing}
      </div>`;
  }

  #acceptDrag(event: DragEvent): void {
    if (this.session.course && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  /** A file dropped anywhere on the lab, or a table pasted outside its text boxes. */
  #receiveTable(event: DragEvent | ClipboardEvent): void {
    const pasted = "clipboardData" in event;
    const inBox = (event.target as Element).closest("input[type=text], textarea");
    const source = pasted ? !inBox && event.clipboardData?.getData("text") : event.dataTransfer?.files[0];
    if (!source || !this.session.course) return;
    event.preventDefault();
    openImport(this.#dialogs, source);
  }

  /** The same object for as long as nothing in it changes, so that plots know not to redraw. */
  #styleFor(theme: Theme, { format }: Language): Style {
    const palette = PALETTES[theme];
    if (this.#style?.palette !== palette || this.#style.format !== format) this.#style = { palette, format, zoom: 1 };
    return this.#style;
  }
}

customElements.get("density-lab") ?? customElements.define("density-lab", DensityLab);
