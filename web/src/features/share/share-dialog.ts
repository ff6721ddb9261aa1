import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { rowCount } from "#api/points.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { LINK_VERSION } from "../../base/settings/link.ts";
import { CHAPTER_PARTS, PARTS } from "../../base/settings/parts.ts";
import type { Language } from "../../base/text/index.ts";
import { type Control, fullLabel } from "../../ui/controls/control.ts";
import { checkbox } from "../../ui/controls/inputs.ts";
import type { DialogFrame } from "../../ui/dialog.ts";
import { download } from "../../ui/download.ts";
import { pageFile } from "./page-file.ts";
import { inlineScript, SCRIPT } from "./program.ts";
import { scormPackage } from "./scorm-package.ts";
import { elementSnippet, frameSnippet, hostAddress, linkTo, toShare } from "./snippets.ts";

/** What sharing needs from the lab. */
export interface Sharer {
  language: Language;
  lesson: { id: string; title: string };
  /** Those of the frame on screen. */
  settings: RawSettings;
  hidden: string[];
  dataset?: Dataset;
  controls: readonly Control[];
  /** Those that a SCORM package scores. */
  exercises(): Promise<string[]>;
  /** Another lab, to show what will be shared. */
  preview(settings: RawSettings, dataset?: Dataset): Element;
}

/** Chooses what a shared lesson shows, and gives it as a link, a snippet or a file. It reads the state, not the address. */
export class ShareDialog {
  #hidden?: string[];
  readonly #here = location.href.split("#")[0] as string;
  #typed?: string;
  #copied?: string;

  constructor(private readonly frame: DialogFrame) {}

  render(sharer: Sharer) {
    const { lesson, language } = sharer;
    const text = language.text.share;
    this.#hidden ??= sharer.hidden;
    const { settings, dataset, isHomework } = toShare(sharer.settings, this.#hidden, sharer.dataset);
    const address = this.#typed === undefined ? this.#here : hostAddress(this.#typed);
    const link = address && linkTo(address, settings, dataset);
    const script = address?.startsWith("http") ? new URL(SCRIPT, address).href : SCRIPT;
    const saved = { version: Number(LINK_VERSION), settings };
    const savePage = async (signal: AbortSignal) =>
      download(`${lesson.id}.html`, await pageFile(signal, saved, dataset), "text/html");
    const saveScorm = async (signal: AbortSignal) => {
      const scored = applyPatch(settings, { exercises: await sharer.exercises() });
      const page = await pageFile(signal, { ...saved, settings: scored, scorm: true }, dataset);
      download(`${lesson.id}-scorm.zip`, await scormPackage(signal, lesson.id, lesson.title, page), "application/zip");
    };
    const setAddress = ({ target }: Event) => {
      this.#typed = (target as HTMLInputElement).value;
      this.frame.redraw();
    };
    const size = dataset && language.format.count(rowCount(dataset.points));
    return html`
      ${size ? html`<p class="banner">${dataset.image ? text.holdsPhoto : text.holdsData(size)} ${dataset.title ? text.holdsTitle(dataset.title) : nothing}</p>` : nothing}
      ${isHomework ? html`<p>${text.homework}</p>` : nothing}
      ${this.#choices(sharer)}
      <div class="preview" role="img" aria-label=${text.preview}>${guard([JSON.stringify(settings)], () => sharer.preview(settings, dataset))}</div>
      <label class="field">${text.address}<input type="text" .value=${this.#here} @input=${setAddress} /></label>
      ${/^(file:|https?:\/\/(127\.|localhost))/.test(address ?? "") ? html`<p class="help">${text.local}</p>` : nothing}
      ${link ? [this.#copyable(sharer, text.link, link), this.#copyable(sharer, text.iframe, frameSnippet(link, Boolean(inlineScript())))] : html`<p class="banner" role="alert">${address ? text.tooBig : text.badAddress}</p>`}
      ${this.#copyable(sharer, text.element, address && elementSnippet(script, settings, dataset))}
      ${size ? html`<p class="help">${text.filesHoldData}</p>` : nothing}
      <div class="actions">
        <button type="button" class="primary" @click=${() => this.frame.attempt(savePage)}>${text.file}</button>
        <button type="button" @click=${() => this.frame.attempt(saveScorm)}>${text.scorm}</button>
      </div>`;
  }

  #choices(sharer: Sharer) {
    const text = sharer.language.text.share;
    const hidden = this.#hidden ?? [];
    const controls = new Map(sharer.controls.map((control) => [control.name, fullLabel(control)]));
    const tick = ([name, label]: readonly [string, string]) =>
      checkbox(label, !hidden.includes(name), (shown) => {
        this.#hidden = shown ? hidden.filter((other) => other !== name) : [...hidden, name];
        this.frame.redraw();
      });
    const parts = sharer.settings.tab === "read" ? CHAPTER_PARTS : PARTS;
    return html`
      <fieldset><legend>${text.show}</legend>${parts.map((part) => tick([part, text.parts[part]]))}</fieldset>
      ${controls.size > 0 ? html`<fieldset><legend>${text.controls}</legend>${[...controls].map(tick)}</fieldset>` : nothing}`;
  }

  #copyable({ language }: Sharer, label: string, value: string | undefined) {
    const text = language.text.share;
    // A frame may be denied the clipboard. The text is then at least selected, ready for Ctrl+C.
    const copy = async ({ target }: Event) => {
      (target as Element).parentElement?.querySelector("textarea")?.select();
      this.#copied = await navigator.clipboard?.writeText(value as string).then(
        () => value,
        () => undefined,
      );
      this.frame.redraw();
    };
    return value
      ? html`<div class="copyable"><label class="field">${label}<textarea rows="2" readonly .value=${value}></textarea></label>
          <button type="button" aria-label="${text.copy}: ${label}" @click=${copy}>${this.#copied === value ? text.copied : text.copy}</button></div>`
      : nothing;
  }
}
