import { html, nothing } from "lit";
import { canvasOf, type Picture, pixelsOf } from "../../base/picture.ts";
import type { Language } from "../../base/text/index.ts";
import type { Output, Outputs } from "../../lesson/compute.ts";
import { checkbox } from "../../ui/controls/inputs.ts";
import type { DialogFrame } from "../../ui/dialog.ts";
import { download } from "../../ui/download.ts";
import type { TextFormat } from "../files/jobs.ts";
import { runJob } from "../files/run-job.ts";
import { snapshot } from "./snapshot.ts";

const KINDS = ["trace-csv", "trace-tex", "points-csv", "model-json", "script-py"] as const;

/** What exporting needs from the lab. */
export interface Exporter {
  language: Language;
  /** The files are named after it. */
  lesson: string;
  offers: readonly (keyof Outputs)[];
  output(wanted: keyof Outputs, signal: AbortSignal): Promise<Output>;
  progress: number;
  /** The main plots as they stand on the page, and the colour behind them. */
  plots?: { element: Element; background: string };
}

export class ExportDialog {
  #forExcel = false;
  #text?: string;

  constructor(private readonly frame: DialogFrame) {}

  render(exporter: Exporter) {
    const { language, lesson, offers, plots, progress } = exporter;
    const text = language.text.files.export;
    const busy = this.frame.isBusy();
    const picture = async ({ element, background }: NonNullable<typeof plots>) =>
      download(`${lesson}-plot.png`, (await snapshot(element, background)) ?? "", "image/png");
    const setForExcel = (on: boolean) => {
      this.#forExcel = on;
      this.frame.redraw();
    };
    return html`
      <p class="help">${text.about}</p>
      <div class="actions">
        ${KINDS.filter((kind) => offers.some((offer) => kind.startsWith(offer))).map(
          (kind) =>
            html`<button type="button" aria-disabled=${busy} @click=${() => busy || this.#make(exporter, kind)}>${text.kinds[kind]}</button>`,
        )}
        ${offers.includes("picture") ? html`<button type="button" aria-disabled=${busy} @click=${() => busy || this.#savePicture(exporter)}>${language.text.pictures.photo.export}</button>` : nothing}
        ${plots ? html`<button type="button" @click=${() => picture(plots)}>${text.kinds["plot-png"]}</button>` : nothing}
      </div>
      ${checkbox(text.forExcel, this.#forExcel, setForExcel)}
      ${offers.includes("script") ? nothing : html`<p class="help">${text.noScript}</p>`}
      <p aria-live="polite">${busy ? `${language.text.pending} ${Math.round(100 * progress)}%` : nothing}</p>
      ${this.#text ? html`<label>${text.byHand}<textarea rows="10" readonly wrap="off" .value=${this.#text}></textarea></label>` : nothing}`;
  }

  #savePicture({ lesson, output }: Exporter): void {
    this.frame.attempt(async (signal) => {
      const canvas = canvasOf(pixelsOf((await output("picture", signal)) as Picture));
      download(`${lesson}-picture.png`, await canvas.convertToBlob(), "image/png");
    });
  }

  #make({ lesson, output }: Exporter, kind: (typeof KINDS)[number]): void {
    const [wanted, format] = kind.split("-") as [keyof Outputs, TextFormat];
    const dialect = format === "csv" && this.#forExcel ? "excel" : format;
    this.#text = undefined;
    this.frame.attempt(async (signal) => {
      const { file, text } = await runJob(signal, "write", dialect, await output(wanted, signal));
      download(`${lesson}-${wanted}.${format}`, file);
      this.#text = text;
    });
  }
}
