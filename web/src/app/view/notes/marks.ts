import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { problemsOf } from "../../../base/document/document.ts";
import { plainText } from "../../../base/document/markdown.ts";
import { allInOrder, downloading, Loader } from "../../../base/loader.ts";
import { explainError } from "../../../base/text/explain.ts";
import {
  type MarkSheet,
  MOST_FILES,
  markFile,
  markSheet,
  type Script,
} from "../../../features/exercises/assignment/mark-sheet.ts";
import { marksCsv, markTables } from "../../../features/exercises/assignment/mark-tables.ts";
import { assignmentWords } from "../../../features/exercises/assignment/words.ts";
import { ProblemFault, resultId } from "../../../features/exercises/identity.ts";
import { fileButton } from "../../../ui/controls/file-button.ts";
import { downloadCsv, fileName } from "../../../ui/download.ts";
import type { Shell } from "../screen.ts";
import type { Desk, OpenNote } from "./desk.ts";
import { loadProblems } from "./problems.ts";

/** The page gets a turn this often while files are being marked. */
const TURN_MS = 30;

/** The files that have been dropped on one assignment, and their marks. It lasts as long as the page. */
export class Marking {
  #files: File[] = [];
  #refused?: number;
  #done = 0;
  /** The problems and the language that the scripts were marked for. */
  #markedFor?: string;
  #scripts = new Map<File, Script>();
  readonly #sheet: Loader<MarkSheet>;

  constructor(private readonly redraw: () => void) {
    this.#sheet = new Loader(redraw);
  }

  add(files: readonly File[]): void {
    const count = this.#files.length + files.length;
    this.#refused = count > MOST_FILES ? count : undefined;
    if (!this.#refused) this.#setFiles([...this.#files, ...files]);
    this.redraw();
  }

  /** A change to the problems marks every file again. */
  follow(shell: Shell, desk: Desk, { document }: OpenNote): void {
    const { seed = 0 } = document;
    const { code } = shell.language;
    const key = [code, ...problemsOf(document).map((block) => `${resultId(block, seed)} ${block.own?.title}`)].join();
    if (key !== this.#markedFor) this.#scripts = new Map();
    if (this.#files.length === 0 || (key === this.#markedFor && this.#sheet.state.status !== "idle")) return;
    this.#markedFor = key;
    const [files, scripts] = [this.#files, this.#scripts];
    void this.#sheet.start(async (signal) => {
      const { loadMarker } = await downloading("exercises", import("../../problems.ts"));
      const [lab, problems] = await allInOrder([loadMarker(), loadProblems(shell, desk, document)]);
      let turn = performance.now();
      for (const [n, file] of files.entries()) {
        signal.throwIfAborted();
        scripts.set(file, scripts.get(file) ?? (await markFile(lab, { seed, problems }, file)));
        if (performance.now() - turn < TURN_MS) continue;
        this.#done = n + 1;
        this.redraw();
        await new Promise((resolve) => setTimeout(resolve));
        turn = performance.now();
      }
      return markSheet(
        { seed, problems },
        files.flatMap((file) => scripts.get(file) ?? []),
        code,
      );
    });
  }

  render({ language, dialogs }: Shell, { document }: OpenNote) {
    const text = assignmentWords(language).sheet;
    const { count } = language.format;
    const { state } = this.#sheet;
    const sheet = state.status === "ready" ? state.value : undefined;
    const title = plainText(document.title);
    const save = () =>
      sheet && downloadCsv(`${fileName(`${title} - ${text.students}`)}.csv`, marksCsv(sheet, language));
    const retry = () => {
      void this.#sheet.retry();
      this.redraw();
    };
    const hasBadBlock = document.blocks.some(({ kind }) => kind === "fault");
    return html`<div class="mark-sheet">
      <h1 tabindex="-1">${text.students}: ${title}</h1>
      <p>${text.about(count(MOST_FILES))}</p>
      ${hasBadBlock ? html`<p class="banner" role="alert">${text.badBlock}</p>` : nothing}
      <div class="actions">
        ${fileButton(text.choose, { accept: ".json", multiple: true, primary: !sheet }, (files) => this.add(files))}
        ${sheet ? html`<button type="button" class="primary" @click=${save}>${text.download}</button>` : nothing}
        ${this.#files.length > 0 ? html`<button type="button" @click=${() => this.#setFiles([])}>${text.clear}</button>` : nothing}
      </div>
      ${this.#refused ? html`<p class="banner" role="alert">${text.tooMany(count(this.#refused), count(MOST_FILES))}</p>` : nothing}
      ${state.status === "failed" ? html`<p class="banner" role="alert">${state.error instanceof ProblemFault ? text.broken : html`${explainError(state.error, language)} <button type="button" @click=${retry}>${language.text.tryAgain}</button>`}</p>` : nothing}
      <p role="status">${sheet ? this.#summary(sheet, language) : state.status === "loading" ? html`<span aria-hidden="true">${text.progress(count(this.#done), count(this.#files.length))}</span>` : ""}</p>
      ${guard([sheet], () => (sheet ? markTables(sheet, language, (content) => dialogs.show(() => content)) : nothing))}
    </div>`;
  }

  #setFiles(files: File[]): void {
    this.#files = files;
    this.#done = 0;
    this.#sheet.cancel();
    this.redraw();
  }

  #summary({ rows }: MarkSheet, language: Shell["language"]): string {
    const { count } = language.format;
    const [counted, marked] = [rows.filter(({ counts }) => counts).length, rows.filter(({ marks }) => marks).length];
    const { summary } = assignmentWords(language).sheet;
    return summary(count(rows.length), count(counted), count(marked - counted), count(rows.length - marked));
  }
}
