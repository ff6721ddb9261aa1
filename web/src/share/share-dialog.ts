import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { checkbox } from "../controls/render.ts";
import { toSaved } from "../data/saved.ts";
import { download } from "../files/download.ts";
import { applyPatch, type RawSettings } from "../settings/fields.ts";
import type { DensityLab } from "../shell/density-lab.ts";
import type { Dialog, DialogFrame } from "../shell/dialog.ts";
import { PARTS } from "../shell/parts.ts";
import type { Screen } from "../shell/screen.ts";
import { lessonControls } from "../shell/side-panels.ts";
import { type SavedLesson, savedPage } from "./saved-page.ts";
import { scormPackage } from "./scorm-package.ts";
import { elementSnippet, frameSnippet, linkTo, portable } from "./snippets.ts";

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
  #address = location.href.split("#")[0] as string;
  #error?: string;
  #copied?: string;

  constructor(private readonly frame: DialogFrame) {}

  title({ language }: Screen): string {
    return language.text.share.title;
  }

  render(screen: Screen) {
    const { course, session, language } = screen;
    const text = language.text.share;
    const { dataset } = session;
    this.#hidden ??= course.settings.hide;
    const settings = applyPatch(portable(course.sound, dataset), {
      hide: this.#hidden.length > 0 ? this.#hidden : undefined,
    });
    const link = linkTo(this.#address, settings, dataset);
    const script =
      URL.canParse?.(SCRIPT, this.#address) && !this.#address.startsWith("file:")
        ? new URL(SCRIPT, this.#address).href
        : SCRIPT;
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
      this.#address = (target as HTMLInputElement).value.trim().split("#")[0] as string;
      this.frame.redraw();
    };
    return html`
      ${this.#choices(screen)}
      <div class="preview" role="img" aria-label=${text.preview}>${guard([JSON.stringify(settings)], () => this.#preview(screen, settings))}</div>
      <label class="field">${text.address}<input type="text" .value=${this.#address} @input=${setAddress} /></label>
      ${/^(file:|https?:\/\/(127\.|localhost))/.test(this.#address) ? html`<p class="help">${text.local}</p>` : nothing}
      ${link ? [this.#copyable(screen, text.link, link), this.#copyable(screen, text.iframe, frameSnippet(link, Boolean(inlineScript())))] : html`<p class="banner" role="alert">${text.tooBig}</p>`}
      ${this.#copyable(screen, text.element, elementSnippet(script, settings, dataset))}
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

  #preview({ session: { dataset } }: Screen, settings: RawSettings): Element {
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
