import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { rowCount } from "#api/points.ts";
import { checkbox } from "../../ui/controls/render.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { toSaved } from "../../base/data/saved.ts";
import { download } from "../../ui/download.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import type { DensityLab } from "../../app/density-lab.ts";
import type { Dialog, DialogFrame } from "../../ui/dialog.ts";
import { PARTS } from "../../base/settings/parts.ts";
import type { Screen } from "../../app/view/screen.ts";
import { lessonControls } from "../../app/view/side-panels.ts";
import { type SavedLesson, savedPage } from "./saved-page.ts";
import { scormPackage } from "./scorm-package.ts";
import { elementSnippet, frameSnippet, hostAddress, linkTo, toShare } from "./snippets.ts";

const SCRIPT = "density-lab.js";

const inlineScript = () => document.getElementById("density-lab-script")?.textContent;

/** The program as one script: this page's own if it is the single file, or else the one beside the site. */
async function program(): Promise<string> {
  const inline = inlineScript();
  if (inline) return inline;
  const response = await fetch(SCRIPT);
  if (!response.ok) throw new Error(`${SCRIPT}: ${response.status}`);
  return response.text();
}

/** Chooses what a shared lesson shows, and gives it as a link, a snippet or a file. It reads the state, not the address. */
export class ShareDialog implements Dialog {
  #hidden?: string[];
  readonly #here = location.href.split("#")[0] as string;
  #typed?: string;
  #error?: string;
  #copied?: string;

  constructor(private readonly frame: DialogFrame) {}

  title({ language }: Screen): string {
    return language.text.share.title;
  }

  render(screen: Screen) {
    const { course, session, language } = screen;
    const text = language.text.share;
    this.#hidden ??= course.settings.hide;
    const { settings, dataset, isHomework } = toShare(course.sound, this.#hidden, session.dataset);
    const address = this.#typed === undefined ? this.#here : hostAddress(this.#typed);
    const link = address && linkTo(address, settings, dataset);
    const script = address?.startsWith("http") ? new URL(SCRIPT, address).href : SCRIPT;
    const saved = (): SavedLesson => ({ version: 1, settings, dataset: dataset && toSaved(dataset) });
    const saveScorm = async () => {
      const exercises = course.settings.exercises ?? (await import("../exercises/variants.ts")).exerciseIds(course.id);
      const page = savedPage(await program(), {
        ...saved(),
        settings: applyPatch(settings, { exercises }),
        scorm: true,
      });
      download(`${course.id}-scorm.zip`, scormPackage(course.id, course.text.title, page), "application/zip");
    };
    const setAddress = ({ target }: Event) => {
      this.#typed = (target as HTMLInputElement).value;
      this.frame.redraw();
    };
    const size = dataset && language.format.count(rowCount(dataset.points));
    return html`
      ${size ? html`<p class="banner">${text.holdsData(size)} ${dataset.title ? text.holdsTitle(dataset.title) : nothing}</p>` : nothing}
      ${isHomework ? html`<p>${text.homework}</p>` : nothing}
      ${this.#choices(screen)}
      <div class="preview" role="img" aria-label=${text.preview}>${guard([JSON.stringify(settings)], () => this.#preview(settings, dataset))}</div>
      <label class="field">${text.address}<input type="text" .value=${this.#here} @input=${setAddress} /></label>
      ${/^(file:|https?:\/\/(127\.|localhost))/.test(address ?? "") ? html`<p class="help">${text.local}</p>` : nothing}
      ${link ? [this.#copyable(screen, text.link, link), this.#copyable(screen, text.iframe, frameSnippet(link, Boolean(inlineScript())))] : html`<p class="banner" role="alert">${address ? text.tooBig : text.badAddress}</p>`}
      ${this.#copyable(screen, text.element, address && elementSnippet(script, settings, dataset))}
      ${size ? html`<p class="help">${text.filesHoldData}</p>` : nothing}
      <div class="actions">
        <button type="button" class="primary" @click=${() => this.#save(screen, async () => download(`${course.id}.html`, savedPage(await program(), saved()), "text/html"))}>${text.file}</button>
        <button type="button" @click=${() => this.#save(screen, saveScorm)}>${text.scorm}</button>
      </div>
      ${this.#error ? html`<p class="banner" role="alert">${this.#error}</p>` : nothing}`;
  }

  #choices(screen: Screen) {
    const text = screen.language.text.share;
    const hidden = this.#hidden ?? [];
    const controls = new Map(
      lessonControls(screen).map((control) => [
        control.name,
        "symbol" in control ? `${control.symbol}, ${control.label}` : control.label,
      ]),
    );
    const tick = ([name, label]: readonly [string, string]) =>
      checkbox(label, !hidden.includes(name), (shown) => {
        this.#hidden = shown ? hidden.filter((other) => other !== name) : [...hidden, name];
        this.frame.redraw();
      });
    return html`
      <fieldset><legend>${text.show}</legend>${PARTS.map((part) => tick([part, text.parts[part]]))}</fieldset>
      <fieldset><legend>${text.controls}</legend>${[...controls].map(tick)}</fieldset>`;
  }

  #preview(settings: RawSettings, dataset?: Dataset): Element {
    const lab = document.createElement("density-lab") as DensityLab;
    lab.inert = true;
    lab.session.openWith(settings, dataset);
    return lab;
  }

  #copyable({ language }: Screen, label: string, value: string | undefined) {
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

  async #save({ language }: Screen, write: () => Promise<void>): Promise<void> {
    this.#error = await write().then(
      () => undefined,
      (error) => language.text.errors.unexpected(String(error)),
    );
    this.frame.redraw();
  }
}
