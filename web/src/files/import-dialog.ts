import { html, nothing } from "lit";
import type { ReadOptions } from "#api/tables/table.ts";
import { checkbox, select } from "../controls/render.ts";
import type { Dialog, DialogFrame } from "../shell/dialog.ts";
import { lineList } from "../shell/messages.ts";
import type { Screen } from "../shell/screen.ts";
import {
  type Choice,
  completeRows,
  defaultChoice,
  MOST_CLASSES,
  MOST_FEATURES,
  type PackedColumn,
  type PackedTable,
  toDataset,
} from "./columns.ts";
import type { ReadResult } from "./jobs.ts";
import { runJob } from "./run-job.ts";

const ENCODINGS = [
  "utf-8",
  "windows-1251",
  "windows-1252",
  "windows-1250",
  "koi8-r",
  "ibm866",
  "macintosh",
  "utf-16le",
  "gb18030",
  "shift_jis",
];
const PREVIEW_ROWS = 6;
const TYPING_PAUSE_MS = 200;

/** Reads a file or pasted text and shows what it found. The data in use changes only at the last button. */
export class ImportDialog implements Dialog {
  #source?: File | string;
  #options: ReadOptions = {};
  #result?: ReadResult | { error: string };
  #choice: Choice = { features: [] };
  #typing?: ReturnType<typeof setTimeout>;
  #forgetting = false;
  #reading?: AbortController;

  constructor(
    private readonly frame: DialogFrame,
    source?: File | string,
  ) {
    frame.signal.addEventListener("abort", () => this.#reading?.abort());
    if (source) this.#read(source, {});
  }

  title({ language }: Screen): string {
    return language.text.files.import.title;
  }

  render(screen: Screen) {
    const text = screen.language.text.files.import;
    const source = this.#source;
    const picked = ({ target }: Event) => this.#read((target as HTMLInputElement).files?.[0], {});
    const typed = ({ target }: Event) => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#read((target as HTMLTextAreaElement).value, {}), TYPING_PAUSE_MS);
    };
    const { own } = screen.session;
    const forget = () => {
      if (this.#forgetting) void own.forgetAll();
      this.#forgetting = !this.#forgetting;
      this.frame.redraw();
    };
    return html`
      <p class="help">${text.about}</p>
      <label class="row start"><span>${text.file}</span><input type="file" @change=${picked} /></label>
      ${source instanceof File ? html`<p><strong>${source.name}</strong></p>` : nothing}
      ${source instanceof File ? select(text.encoding, Object.fromEntries(ENCODINGS.map((name) => [name, name])), this.#options.encoding ?? "utf-8", (encoding) => this.#reread({ encoding })) : nothing}
      <textarea rows="3" spellcheck="false" aria-label=${text.paste} placeholder=${text.paste} .value=${typeof source === "string" && source.length < 1e5 ? source : ""} @input=${typed}></textarea>
      <div aria-live="polite">${this.#reading ? html`<p>${text.reading}</p>` : this.#outcome(screen)}</div>
      ${own.shelf.latest ? html`<p><button type="button" @click=${forget}>${this.#forgetting ? text.reallyForget : text.forget}</button></p>` : nothing}`;
  }

  #reread(options: ReadOptions): void {
    this.#read(this.#source, { ...this.#options, ...options });
  }

  async #read(source: File | string | undefined, options: ReadOptions): Promise<void> {
    this.#reading?.abort();
    [this.#source, this.#options, this.#result] = [source, options, undefined];
    this.#reading = source ? new AbortController() : undefined;
    this.frame.redraw();
    if (!source || !this.#reading) return;
    this.#result = await runJob(this.#reading.signal, "read", source, options).catch((error) => ({
      error: String(error),
    }));
    this.#reading = undefined;
    if ("table" in this.#result) this.#choice = defaultChoice(this.#result.table);
    this.frame.redraw();
  }

  #outcome(screen: Screen) {
    const result = this.#result;
    const { files, errors } = screen.language.text;
    if (!result) return nothing;
    // A file with no header has its columns numbered, which is said in the reader's language.
    const named = (column: PackedColumn) => ({
      ...column,
      name: column.name.replace(/^column (\d+)$/, (_, n) => files.import.column(n)),
    });
    if ("table" in result) return this.#preview(screen, { ...result.table, columns: result.table.columns.map(named) });
    const offer = (label: string, options: ReadOptions) =>
      html`<button type="button" @click=${() => this.#reread(options)}>${label}</button>`;
    const fault = "fault" in result ? result.fault : undefined;
    return html`
      <p class="banner" role="alert">${"fault" in result ? files.faults[result.fault](result.place) : errors.unexpected(result.error)}</p>
      ${"place" in result ? this.#sheets(screen, result.place) : nothing}
      <div class="actions">
        ${fault === "decimal" ? [offer(files.import.comma, { decimal: "," }), offer(files.import.point, { decimal: "." })] : nothing}
        ${fault === "strays" ? [offer(files.import.straysMissing, { strays: "missing" }), offer(files.import.straysText, { strays: "text" })] : nothing}
      </div>`;
  }

  #sheets({ language }: Screen, { sheets = [], sheet = "" }: Pick<PackedTable, "sheets" | "sheet">) {
    if (sheets.length < 2) return nothing;
    const names = Object.fromEntries(sheets.entries());
    return select(language.text.files.import.sheet, names, String(sheets.indexOf(sheet)), (n) =>
      this.#read(this.#source, { sheet: sheets[Number(n)] }),
    );
  }

  #choose(choice: Choice): void {
    this.#choice = { ...choice, features: choice.features.filter((c) => c !== choice.label).sort((a, b) => a - b) };
    this.frame.redraw();
  }

  #objection({ language }: Screen, { columns }: PackedTable, rows: number): string | undefined {
    const text = language.text.files.import;
    const { features, label } = this.#choice;
    const classes = columns[label ?? -1]?.distinct ?? 0;
    if (features.length === 0) return text.noFeatures;
    if (features.length > MOST_FEATURES) return text.tooManyFeatures;
    if (classes > MOST_CLASSES)
      return text.tooManyClasses(`${language.format.count(classes)}${classes === 1000 ? "+" : ""}`);
    return rows === 0 ? text.noRows : undefined;
  }

  #preview(screen: Screen, table: PackedTable) {
    const { format, text: common } = screen.language;
    const text = common.files.import;
    const { columns, lines, skipped } = table;
    const { features, label } = this.#choice;
    const { rows, leftOut } = completeRows(table, this.#choice);
    const objection = this.#objection(screen, table, rows.length);
    const tick = (c: number) => (on: boolean) =>
      this.#choose({
        label: label === c ? undefined : label,
        features: on ? [...features, c] : features.filter((other) => other !== c),
      });
    const cell = ({ values, words }: PackedColumn, i: number) =>
      Number.isNaN(values[i]) ? "—" : (words?.[values[i] as number] ?? format.editable(values[i] as number));
    const use = () => {
      if (objection) return;
      screen.session.own.load(
        toDataset(table, this.#choice, this.#source instanceof File ? this.#source.name : undefined),
      );
      this.frame.close();
    };
    return html`
      ${this.#sheets(screen, table)}
      <div class="table" tabindex="0" role="group" aria-label=${text.preview}><table aria-label=${text.preview}>
        <thead><tr><th scope="col">${text.line}</th>${columns.map(({ name, words }, c) => html`<th scope="col">${words ? name : checkbox(name, features.includes(c), tick(c))}</th>`)}</tr></thead>
        <tbody>${Array.from(lines.subarray(0, PREVIEW_ROWS), (line, i) => html`<tr><th scope="row">${line}</th>${columns.map((column) => html`<td>${cell(column, i)}</td>`)}</tr>`)}</tbody>
      </table></div>
      ${select(text.label, { none: text.noLabel, ...Object.fromEntries(columns.map(({ name }, c) => [c, name])) }, String(label ?? "none"), (c) => this.#choose({ features, label: c === "none" ? undefined : Number(c) }))}
      <p>
        ${text.rows(format.count(rows.length))}
        ${leftOut.length > 0 ? text.leftOut(format.count(leftOut.length), lineList(leftOut, leftOut.length)) : nothing}
        ${skipped.length > 0 ? text.skipped(lineList(skipped, skipped.length)) : nothing}
      </p>
      ${objection ? html`<p class="banner" role="alert">${objection}</p>` : nothing}
      <p><button type="button" class="primary" aria-disabled=${objection !== undefined} @click=${use}>${text.use}</button></p>`;
  }
}
