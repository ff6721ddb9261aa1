import { html, LitElement, nothing } from "lit";
import { PALETTES, type Theme } from "../../base/palette.ts";
import type { Style } from "../../plots/plot-chart.ts";
import { pageFields } from "../../base/settings/common.ts";
import { parse } from "../../base/settings/fields.ts";
import { UNSUPPORTED } from "../../features/share/saved-page.ts";
import { styles } from "../../ui/styles/index.ts";
import type { Language } from "../../base/text/index.ts";
import { Dialogs } from "../../ui/dialog.ts";
import { firstPage } from "./first-page.ts";
import { header } from "./header.ts";
import { handleKey } from "./keys.ts";
import { lessonPage } from "./lesson-page.ts";
import { explainBreak } from "../../base/text/explain.ts";
import { openImport } from "./open-dialogs.ts";
import { type Screen, screenOf } from "./screen.ts";
import { Session } from "../model.ts";

/** A module whose one function makes a vector and drops it. */
const SIMD_PROBE = Uint8Array.of(
  0,
  97,
  115,
  109,
  1,
  0,
  0,
  0,
  1,
  4,
  1,
  96,
  0,
  0,
  3,
  2,
  1,
  0,
  10,
  9,
  1,
  7,
  0,
  65,
  0,
  253,
  17,
  26,
  11,
);

export const isSupported = Boolean(globalThis.WebAssembly?.validate(SIMD_PROBE)) && "toSorted" in Array.prototype;

/** Draws a session. */
export class LabView extends LitElement {
  static override styles = styles;

  readonly session = new Session();
  /** Only a lab that is the whole page has an address to share. */
  ownsPage = false;
  protected screen?: Screen;
  protected readonly dialogs = new Dialogs(this);
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw = () => this.requestUpdate();
  #style?: Style;

  constructor() {
    super();
    this.session.addEventListener("update", this.#redraw);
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

  protected override render() {
    if (!isSupported) return html`<p role="alert">${UNSUPPORTED}</p>`;
    const { session, dialogs, ownsPage } = this;
    const { language, course, broken } = session;
    const { theme: asked, hide, projector } = parse(pageFields, session.raw).values;
    const theme = asked === "auto" ? (this.#dark.matches ? "dark" : "light") : asked;
    const screen =
      language && course && screenOf(session, course, language, this.#styleFor(theme, language, projector), dialogs);
    this.screen = screen;
    // Drawn first, since a part that is still to load makes the session pending.
    const page = screen ? lessonPage(screen) : language ? firstPage(session, language) : nothing;
    return html`
      <div class="lab ${theme} ${language ? "" : "waiting"} ${projector ? "projector" : ""}" lang=${language?.code ?? nothing} tabindex="-1" ?data-pending=${session.pending}
        @keydown=${(event: KeyboardEvent) => handleKey(event, session)}
        @dragover=${this.#acceptDrag} @drop=${this.#receiveTable} @paste=${this.#receiveTable}>
        ${language ? header(session, language, { theme, hide, projector, dialogs, ownsPage }) : nothing}
        ${broken ? html`<p class="banner" role="alert">${language ? explainBreak(broken, language) : broken}</p>` : nothing}
        ${page}
      </div>`;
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
    openImport(this.dialogs, source);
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
