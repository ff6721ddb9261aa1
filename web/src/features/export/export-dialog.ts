import { html, nothing } from "lit";
import { checkbox } from "../../ui/controls/render.ts";
import type { Outputs } from "../../lesson/lesson.ts";
import type { Dialog, DialogFrame } from "../../ui/dialog.ts";
import type { Screen } from "../../app/view/screen.ts";
import { download, downloadCsv } from "../../ui/download.ts";
import type { TextFormat } from "../files/jobs.ts";
import { runJob } from "../files/run-job.ts";
import { snapshot } from "./snapshot.ts";

const KINDS = ["trace-csv", "trace-tex", "points-csv", "model-json", "script-py"] as const;

/** A text box with more than this in it would freeze the page. */
const MOST_SHOWN = 300_000;

export class ExportDialog implements Dialog {
  #busy = false;
  #forExcel = false;
  #text?: string;
  #error?: string;

  constructor(private readonly frame: DialogFrame) {}

  title({ language }: Screen): string {
    return language.text.files.export.title;
  }

  render(screen: Screen) {
    const { session, language, course, style } = screen;
    const text = language.text.files.export;
    const offers = session.reply?.offers ?? [];
    const plots = this.frame.root.querySelector(".stage .plots:has(canvas)");
    const picture = async (of: Element) =>
      download(`${course.id}-plot.png`, (await snapshot(of, style.palette.card)) ?? "", "image/png");
    const setForExcel = (on: boolean) => {
      this.#forExcel = on;
      this.frame.redraw();
    };
    return html`
      <p class="help">${text.about}</p>
      <div class="actions">
        ${KINDS.filter((kind) => offers.some((offer) => kind.startsWith(offer))).map(
          (kind) =>
            html`<button type="button" aria-disabled=${this.#busy} @click=${() => this.#busy || this.#make(screen, kind)}>${text.kinds[kind]}</button>`,
        )}
        ${plots ? html`<button type="button" @click=${() => picture(plots)}>${text.kinds["plot-png"]}</button>` : nothing}
      </div>
      ${checkbox(text.forExcel, this.#forExcel, setForExcel)}
      ${offers.includes("script") ? nothing : html`<p class="help">${text.noScript}</p>`}
      <p aria-live="polite">${this.#busy ? `${language.text.pending} ${Math.round(100 * session.answers.progress)}%` : nothing}</p>
      ${this.#error ? html`<p class="banner" role="alert">${this.#error}</p>` : nothing}
      ${this.#text ? html`<label>${text.byHand}<textarea rows="10" readonly wrap="off" .value=${this.#text}></textarea></label>` : nothing}`;
  }

  async #make({ session, course, language }: Screen, kind: (typeof KINDS)[number]): Promise<void> {
    const [wanted, format] = kind.split("-") as [keyof Outputs, TextFormat];
    const { signal, redraw } = this.frame;
    [this.#busy, this.#text, this.#error] = [true, undefined, undefined];
    redraw();
    try {
      const dialect = format === "csv" && this.#forExcel ? "excel" : format;
      const text = await runJob(signal, "write", dialect, await session.output(wanted, signal));
      (format === "csv" ? downloadCsv : download)(`${course.id}-${wanted}.${format}`, text);
      this.#text = text.length <= MOST_SHOWN ? text : undefined;
    } catch (error) {
      this.#error = language.text.errors.unexpected(String(error));
    }
    this.#busy = false;
    redraw();
  }
}
