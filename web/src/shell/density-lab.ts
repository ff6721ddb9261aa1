import { html, LitElement, nothing } from "lit";
import { PALETTES, type Theme } from "../plots/palette.ts";
import type { Style } from "../plots/plot-chart.ts";
import { pageFields } from "../settings/common.ts";
import { parse } from "../settings/fields.ts";
import { styles } from "../styles/index.ts";
import type { Language } from "../text/index.ts";
import { firstPage } from "./first-page.ts";
import { loadFonts } from "./formula.ts";
import { header } from "./header.ts";
import { handleKey } from "./keys.ts";
import { lessonPage } from "./lesson-page.ts";
import { screenOf } from "./screen.ts";
import { Session } from "./session.ts";

/** The whole lab as one element. */
export class DensityLab extends LitElement {
  static override styles = styles;

  readonly session = new Session();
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
    loadFonts();
    this.session.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#dark.removeEventListener("change", this.#redraw);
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
        @keydown=${(event: KeyboardEvent) => handleKey(event, session.player)}>
        ${language ? header(session, language, theme) : nothing}
        ${broken ? html`<p class="banner" role="alert">${language?.text.errors.unexpected(broken) ?? broken}</p>` : nothing}
        ${language && course ? lessonPage(screenOf(session, course, language, this.#styleFor(theme, language))) : nothing}
        ${language && !course ? firstPage(session, language) : nothing}
      </div>`;
  }

  /** The same object for as long as nothing in it changes, so that plots know not to redraw. */
  #styleFor(theme: Theme, { format }: Language): Style {
    const palette = PALETTES[theme];
    if (this.#style?.palette !== palette || this.#style.format !== format) this.#style = { palette, format, zoom: 1 };
    return this.#style;
  }
}

customElements.get("density-lab") ?? customElements.define("density-lab", DensityLab);
