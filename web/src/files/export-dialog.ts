import { html, nothing } from "lit";
import type { Outputs } from "../lessons/lesson.ts";
import type { Dialog, DialogFrame } from "../shell/dialog.ts";
import type { Screen } from "../shell/screen.ts";
import { download } from "./download.ts";
import type { TextFormat } from "./jobs.ts";
import { runJob } from "./run-job.ts";

const KINDS = ["trace-csv", "trace-tex", "points-csv", "model-json", "script-py"] as const;

/** A text box with more than this in it would freeze the page. */
const MOST_SHOWN = 300_000;

/** The main plots as they stand on the page, over the card's colour. */
function snapshot(root: ParentNode, background: string): Promise<Blob | null> {
  const canvases = [...root.querySelectorAll<HTMLCanvasElement>(".stage canvas")];
  const box = (root.querySelector(".stage .plots") as Element).getBoundingClientRect();
  const picture = document.createElement("canvas");
  [picture.width, picture.height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = background;
  context.fillRect(0, 0, box.width, box.height);
  for (const canvas of canvases) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    context.drawImage(canvas, left - box.left, top - box.top, width, height);
  }
  return new Promise((resolve) => picture.toBlob(resolve));
}

export class ExportDialog implements Dialog {
  #busy = false;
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
    const picture = async () =>
      download(`${course.id}-plot.png`, (await snapshot(this.frame.root, style.palette.card)) ?? "", "image/png");
    return html`
      <p class="help">${text.about}</p>
      <div class="actions">
        ${KINDS.filter((kind) => offers.some((offer) => kind.startsWith(offer))).map(
          (kind) =>
            html`<button type="button" aria-disabled=${this.#busy} @click=${() => this.#busy || this.#make(screen, kind)}>${text.kinds[kind]}</button>`,
        )}
        <button type="button" @click=${picture}>${text.kinds["plot-png"]}</button>
      </div>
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
      const text = await runJob(signal, "write", format, await session.output(wanted, signal));
      // Without a byte-order mark, Excel would read the names in its own code page.
      download(
        `${course.id}-${wanted}.${format}`,
        format === "csv" && /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text,
      );
      this.#text = text.length <= MOST_SHOWN ? text : undefined;
    } catch (error) {
      this.#error = language.text.errors.unexpected(String(error));
    }
    this.#busy = false;
    redraw();
  }
}
