import { html, LitElement, nothing, type PropertyValues } from "lit";
import { isOwn } from "../../../base/data/catalogue.ts";
import type { Dataset } from "../../../base/data/dataset.ts";
import { pageFields } from "../../../base/settings/common.ts";
import { applyPatch, pick, type RawSettings } from "../../../base/settings/fields.ts";
import type { Language } from "../../../base/text/index.ts";
import type { BlockState } from "../../../features/reading/reading.ts";
import type { Style } from "../../../plots/plot-chart.ts";
import { dialog } from "../../../ui/dialog.ts";
import { Model } from "../../model.ts";
import { failureNote } from "../failure.ts";
import { handleKey } from "../keys.ts";
import { type LabShell, type Screen, screenOf } from "../screen.ts";
import { figureLayout, type LiveFigure } from "./figure-layout.ts";

/** A figure starts a little before it is seen. */
const LEAD = "300px 0px";

/**
 * A small lab of its own, in a space that is fixed before it starts. It fires `moved` when the reader has changed it,
 * `settled` when it is drawn or has stopped, and `stuck` as a model does. It has no shadow root, so the lab's styles
 * reach it.
 */
export class FigureView extends LitElement {
  static override properties = { figure: {}, language: {}, look: {}, label: {} };
  declare figure: LiveFigure;
  declare language: Language;
  declare look: Style;
  /** Names its numbers for a screen reader. */
  declare label: string;
  declare state: BlockState;
  /** The author's own data, which a document brings with it. */
  declare ownData?: Dataset;

  readonly model = new Model(async () => {
    this.#body = await import("./figure-body.ts");
  });
  /** With Chart.js, which the text does not wait for. */
  #body?: typeof import("./figure-body.ts");
  /** What it was last drawn from. */
  screen?: Screen<LabShell>;
  #dialog?: Parameters<LabShell["dialogs"]["show"]>[0];
  #isNear = false;
  #isRunning = false;
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.#isNear = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isNear) this.#start();
      else this.#rest();
    },
    { rootMargin: LEAD },
  );

  constructor() {
    super();
    this.model.addEventListener("update", () => this.requestUpdate());
    this.model.addEventListener("stuck", () => this.dispatchEvent(new Event("stuck", { bubbles: true })));
    this.model.addEventListener("settings", (event) => {
      if ((event as CustomEvent).detail.type === "open" || !this.hasUpdated) return;
      this.state.settings = this.settings;
      this.dispatchEvent(new Event("moved"));
    });
  }

  /** Those of the frame on screen, as a link has them. */
  get settings(): RawSettings {
    return pick(applyPatch(this.model.state.settings, this.model.clamped), (name) => !(name in pageFields));
  }

  /** Whether it shows the whole answer to its settings, or why it cannot. */
  get isDrawn(): boolean {
    const { model } = this;
    if (model.errors.page !== undefined) return true;
    return (
      Boolean(model.lesson) && !model.pending && !model.repeat.pending && model.language?.code === this.language.code
    );
  }

  /** Sets it to these settings alone. */
  open(settings: RawSettings): void {
    const { ownData, model } = this;
    model.open({ ...settings, lang: this.language.code }, isOwn(settings.data) ? ownData : undefined);
  }

  /** Draws it once, even if it is far from view, as printing needs. */
  async draw(): Promise<void> {
    while (this.isConnected && !this.isDrawn) {
      this.#start();
      await new Promise((resolve) => this.addEventListener("settled", resolve, { once: true }));
    }
    if (!this.#isNear) this.#rest();
  }

  /** Waits until it knows its step, or that it has none. */
  async firstFrame(): Promise<void> {
    const { model } = this;
    while (this.isConnected && !this.isDrawn && !(model.timeline && model.answers.current))
      await new Promise(requestAnimationFrame);
  }

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.model.player.arrive();
    this.#stop();
    this.dispatchEvent(new Event("settled"));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.open(this.state.settings ?? this.figure.settings);
    else if (changed.has("language")) {
      this.model.player.arrive();
      this.open(this.settings);
    }
  }

  protected override render() {
    const { model, figure, language } = this;
    const shell: LabShell = {
      model,
      language: model.language ?? language,
      style: this.look,
      dialogs: { show: (content) => this.#setDialog(content) },
    };
    const screen = model.lesson && screenOf(shell, model.lesson);
    this.screen = screen;
    const parts = screen && this.#body?.figureParts(screen, figure, this.state.settings !== undefined);
    const stepByKey = (event: KeyboardEvent) => figure.panels.includes("transport") && handleKey(event, model);
    return html`<div class="live" tabindex="-1" @keydown=${stepByKey}>
      ${figureLayout(figure, this.label, { ...parts, failure: parts?.failure ?? failureNote(shell, "page") })}
      ${screen ? this.#openDialog(screen) : nothing}
    </div>`;
  }

  protected override updated(): void {
    this.toggleAttribute("data-pending", !this.isDrawn);
    if (this.isDrawn) this.dispatchEvent(new Event("settled"));
  }

  #openDialog(screen: Screen<LabShell>) {
    const content = this.#dialog?.(screen);
    return content ? dialog(content, screen.language.text.close, () => this.#setDialog(undefined)) : nothing;
  }

  #setDialog(content: Parameters<LabShell["dialogs"]["show"]>[0] | undefined): void {
    this.#dialog = content;
    this.requestUpdate();
  }

  #start(): void {
    if (!this.#isRunning) this.model.start();
    this.#isRunning = true;
  }

  #stop(): void {
    this.model.stop();
    this.#isRunning = false;
  }

  /** Its picture stays. Work that is unfinished is dropped, and done again when it comes back. */
  #rest(): void {
    this.model.player.arrive();
    if (this.isDrawn) return;
    this.#stop();
    this.dispatchEvent(new Event("settled"));
  }
}

customElements.get("density-lab-figure") ?? customElements.define("density-lab-figure", FigureView);
