import { html, noChange, nothing } from "lit";
import type { ReadOptions } from "#api/tables/table.ts";
import { MOST_FEATURES } from "../../base/data/catalogue.ts";
import { findId } from "../../base/data/ids.ts";
import { inTasks } from "../../base/tasks.ts";
import { lineList } from "../../base/text/explain.ts";
import { checkbox, select } from "../../ui/controls/inputs.ts";
import type { DialogFrame } from "../../ui/dialog.ts";
import {
  type Choice,
  completeRows,
  defaultChoice,
  MOST_CLASSES,
  MOST_VALUES,
  type PackedTable,
  toDataset,
} from "../files/columns.ts";
import type { Excerpt, ReadResult } from "../files/jobs.ts";
import { isPhotograph, type PhotoResult } from "../files/photograph.ts";
import { runJob } from "../files/run-job.ts";
import { fileWords } from "../files/words.ts";
import type { DataChooser } from "./chooser.ts";
import { previewPhoto } from "./preview-photo.ts";
import { previewPlot } from "./preview-plot.ts";
import { previewRows } from "./preview-rows.ts";
import { answersTo } from "./questions.ts";
import { SetList } from "./set-list.ts";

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
const TYPING_PAUSE_MS = 200;

/** A file with no header has its columns numbered, which is said in the reader's language. */
function named(table: PackedTable, { language }: DataChooser): PackedTable {
  const translated = (name: string) =>
    name.replace(/^column (\d+)$/, (_, n) => fileWords(language.text).import.column(n));
  return { ...table, columns: table.columns.map((column) => ({ ...column, name: translated(column.name) })) };
}

/** Reads a file or pasted text and shows what it found. The data in use changes only at the last button. */
export class ImportDialog {
  readonly #sets: SetList;
  /** The file or the text that is being read. */
  source?: File | string;
  #options: ReadOptions = {};
  #result?: ReadResult;
  #photo?: PhotoResult;
  #choice: Choice = { features: [] };
  /** The columns that the reader made that choice among, if they made one. */
  #chosenAmong?: string;
  #page = 0;
  /** Set while what is shown is not yet of the source, and so must not be used. */
  #reading = false;

  constructor(
    private readonly frame: DialogFrame,
    private readonly dropped?: File | string,
  ) {
    this.#sets = new SetList(frame);
    if (dropped) this.#open(dropped);
  }

  render(chooser: DataChooser) {
    const text = fileWords(chooser.language.text).import;
    const source = this.source;
    const encodings = Object.fromEntries(ENCODINGS.map((name) => [name, name]));
    const picked = ({ target }: Event) => this.#open((target as HTMLInputElement).files?.[0]);
    const typed = ({ target }: Event) => this.#open((target as HTMLTextAreaElement).value, {}, TYPING_PAUSE_MS);
    return html`
      <p class="help">${text.about}</p>
      <div class="actions source">
        <label class="row"><span>${text.file}</span><input type="file" @change=${picked} /></label>
        ${source instanceof File && !isPhotograph(source) ? select(text.encoding, encodings, this.#options.encoding ?? "utf-8", (encoding) => this.#reread({ encoding })) : nothing}
      </div>
      ${source instanceof File && source === this.dropped ? html`<p><strong>${source.name}</strong></p>` : nothing}
      <textarea rows=${source instanceof File ? 1 : 3} spellcheck="false" aria-label=${text.paste} placeholder=${text.paste} .value=${typeof source !== "string" ? "" : source.length < 1e5 ? source : noChange} @input=${typed}></textarea>
      <div class="outcome" aria-busy=${this.#reading}>${this.#outcome(chooser)}</div>
      <p class="help" aria-live="polite">${this.#reading && this.frame.isBusy() ? text.reading : nothing}</p>
      ${source ? nothing : this.#sets.render(chooser)}`;
  }

  #open(source: File | string | undefined, options: ReadOptions = {}, pause = 0): void {
    [this.source, this.#options, this.#chosenAmong, this.#page] = [source, options, undefined, 0];
    this.#photo = undefined;
    if (!source || pause === 0) this.#result = undefined;
    this.#reread({}, pause);
  }

  /** The last reading stays on screen meanwhile, so that the focus stays where it is. */
  readonly #reread = (change: ReadOptions, pause = 0): void => {
    const { source } = this;
    this.#options = { ...this.#options, ...change };
    this.#reading = Boolean(source);
    this.frame.attempt(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (!source || signal.aborted) return;
      if (source instanceof File && isPhotograph(source)) this.#photo = await runJob(signal, "readPhotograph", source);
      else this.#result = await runJob(signal, "read", source, this.#options);
      this.#reading = false;
      if (this.#result && "table" in this.#result && this.#chosenAmong !== this.#columns)
        this.#choice = defaultChoice(this.#result.table);
    });
  };

  get #columns(): string {
    const columns = this.#result && "table" in this.#result ? this.#result.table.columns : [];
    return JSON.stringify(columns.map(({ name, words }) => [name, Boolean(words)]));
  }

  #choose(choice: Choice): void {
    this.#choice = { ...choice, features: choice.features.filter((c) => c !== choice.label).sort((a, b) => a - b) };
    this.#chosenAmong = this.#columns;
    this.frame.redraw();
  }

  #answer([label, options]: readonly [string, ReadOptions]) {
    return html`<button type="button" @click=${() => this.#reread(options)}>${label}</button>`;
  }

  #outcome(chooser: DataChooser) {
    const result = this.#result;
    const { language } = chooser;
    if (this.#photo) return previewPhoto(this.#photo, chooser, this.frame.close);
    if (!result) return nothing;
    const { excerpt } = result;
    const table = "table" in result ? named(result.table, chooser) : undefined;
    const { features, label } = this.#choice;
    const tick = (c: number, on: boolean) =>
      this.#choose({
        label: label === c ? undefined : label,
        features: on ? [...features, c] : features.filter((other) => other !== c),
      });
    const faultyLine = "place" in result ? result.place.line : undefined;
    const turnTo = (page: number) => {
      this.#page = page;
      this.frame.redraw();
    };
    const preview = {
      excerpt,
      table,
      faultyLine,
      features,
      tick,
      turnTo,
      page: this.#page,
      options: this.#options,
      reread: this.#reread,
    };
    return html`
      ${
        "fault" in result
          ? html`<p class="banner" role="alert">${fileWords(language.text).faults[result.fault](result.place)}</p>
            <div class="actions">${answersTo(result.fault, result.place, this.#options, language.text).map((answer) => this.#answer(answer))}</div>`
          : nothing
      }
      ${this.#sheets(chooser, excerpt)}
      ${excerpt.rows.length > 0 ? previewRows(preview, language) : nothing}
      ${this.#rearranging(chooser, excerpt)}
      ${table ? this.#verdict(chooser, table) : nothing}`;
  }

  #sheets({ language }: DataChooser, { sheets = [], sheet = "" }: Excerpt) {
    if (sheets.length < 2) return nothing;
    const names = Object.fromEntries(sheets.entries());
    return select(fileWords(language.text).import.sheet, names, String(sheets.indexOf(sheet)), (n) =>
      this.#open(this.source, { sheet: sheets[Number(n)] }),
    );
  }

  #rearranging({ language }: DataChooser, { rows, hasComments }: Excerpt) {
    const text = fileWords(language.text).import;
    const { encoding, sheet, transpose = false, comments = true, skip = [], header } = this.#options;
    if (rows.length === 0 && !transpose && !hasComments) return nothing;
    // Lines are counted anew, so what was said of them no longer holds.
    const recount = (change: ReadOptions) =>
      this.#reread({ header: undefined, skip: undefined, total: undefined, strays: undefined, ...change });
    const leaveOut = ({ target }: Event) => {
      const lines = ((target as HTMLInputElement).value.match(/\d{1,7}/g) ?? []).map(Number);
      this.#reread({ skip: lines, header: lines.includes(Number(header)) ? undefined : header });
    };
    const isAnswered = Object.entries(this.#options).some(
      ([name, value]) => !["encoding", "sheet"].includes(name) && value !== undefined,
    );
    return html`<div class="actions rearranging">
      <button type="button" aria-pressed=${transpose} @click=${() => recount({ transpose: !transpose || undefined })}>${text.swap}</button>
      <label>${text.skip} <input type="text" size="10" autocomplete="off" .value=${skip.join(", ")} @change=${leaveOut} /></label>
      ${hasComments ? checkbox(text.comments, comments, (on) => recount({ comments: on })) : nothing}
      ${isAnswered ? html`<button type="button" @click=${() => this.#open(this.source, { encoding, sheet })}>${text.afresh}</button>` : nothing}
    </div>`;
  }

  #objection({ language }: DataChooser, { columns }: PackedTable, rows: number): string | undefined {
    const text = fileWords(language.text).import;
    const { features, label } = this.#choice;
    const classes = columns[label ?? -1]?.distinct ?? 0;
    if (features.length === 0) return text.noFeatures;
    if (features.length > MOST_FEATURES) return text.tooManyFeatures;
    if (features.length * rows > MOST_VALUES) return text.tooManyValues;
    if (classes > MOST_CLASSES)
      return text.tooManyClasses(`${language.format.count(classes)}${classes === 1000 ? "+" : ""}`);
    return rows === 0 ? text.noRows : undefined;
  }

  /** What the table comes to as points, and the button that takes them. */
  #verdict(chooser: DataChooser, table: PackedTable) {
    const { language, own, openForClustering } = chooser;
    const { format, text: common } = language;
    const text = fileWords(common).import;
    const { features, label } = this.#choice;
    const { rows, leftOut } = completeRows(table, this.#choice);
    const unusable = this.#objection(chooser, table, rows.length);
    const lacksClasses = !unusable && !chooser.suits({ features: features.length, labelled: label !== undefined });
    const objection = lacksClasses ? text.needsClasses : unusable;
    const { passed } = table;
    const take = (elsewhere: boolean) => {
      if (this.#reading || (elsewhere ? unusable : objection)) return;
      const title = this.source instanceof File ? this.source.name : undefined;
      this.frame.attempt(async (signal) => {
        const dataset = await inTasks(toDataset(table, { features, label }, title));
        const id = await inTasks(findId(dataset));
        if (signal.aborted) return;
        own.keep(dataset, id);
        if (elsewhere) openForClustering?.(id);
        else own.open(id);
        this.frame.close();
      });
    };
    const classes = { none: text.noLabel, ...Object.fromEntries(table.columns.map(({ name }, c) => [c, name])) };
    return html`
      ${table.likeTotal ? html`<p class="note">${text.likeTotal(table.likeTotal)} ${this.#answer([fileWords(common).answers.total, { skip: [...(this.#options.skip ?? []), table.likeTotal], total: "keep" }])}</p>` : nothing}
      <div class="verdict">
        ${previewPlot(table, this.#choice, rows, language)}
        <div>
          ${select(text.label, classes, String(label ?? "none"), (c) => this.#choose({ features, label: c === "none" ? undefined : Number(c) }))}
          <p aria-live="polite">
            ${text.rows(format.count(rows.length))}
            ${leftOut.count > 0 ? common.files.import.leftOut(format.count(leftOut.count), lineList(leftOut.lines, leftOut.count)) : nothing}
            ${passed.length > 0 ? text.skipped(lineList(passed, passed.length)) : nothing}
          </p>
          ${objection ? html`<p class="banner" role="alert">${objection}</p>` : nothing}
          <div class="actions">
            <button type="button" class="primary" aria-disabled=${objection !== undefined || this.#reading} @click=${() => take(false)}>${text.use}</button>
            ${lacksClasses && openForClustering ? html`<button type="button" @click=${() => take(true)}>${common.own.toClustering}</button>` : nothing}
          </div>
        </div>
      </div>`;
  }
}
