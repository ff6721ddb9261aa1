import { html, nothing } from "lit";
import { LIMITS } from "../../../base/document/document.ts";
import { downloading } from "../../../base/loader.ts";
import { newSeed, withFrontMatter } from "../../../features/notes/edits.ts";
import { dataIdsIn, MOST_FILE_BYTES, readFile } from "../../../features/notes/file.ts";
import type { Note } from "../../../features/notes/notebook.ts";
import { readNote, titleOf } from "../../../features/notes/read-note.ts";
import { SAMPLES, sampleSource } from "../../../features/notes/samples.ts";
import { blankNote, noteWords } from "../../../features/notes/words.ts";
import { documentOfPage } from "../../../features/share/saved-page.ts";
import { cardText, LESSON_IDS, loadChapter } from "../../../lessons/index.ts";
import { confirmingButton } from "../../../ui/controls/confirming-button.ts";
import { fileButton } from "../../../ui/controls/file-button.ts";
import { once } from "../../../ui/controls/once.ts";
import type { Shell } from "../screen.ts";
import { ALL, type Desk, OF_PAGE, type OpenNote } from "./desk.ts";

// The list of documents, and the ways to begin one.

function show({ reveal }: Shell, desk: Desk, note: string): void {
  desk.show(note);
  reveal("top");
}

export const begin = (shell: Shell, desk: Desk, source: string) => show(shell, desk, desk.notebook.create(source));

export async function copyChapter(shell: Shell, desk: Desk, lesson: string): Promise<void> {
  begin(shell, desk, withFrontMatter(await downloading("lesson", loadChapter(lesson, shell.language.code)), {}));
}

/** The copy of an assignment has its own seed, or the first one's key would fit it. */
export async function copyNote(shell: Shell, desk: Desk, { source, document }: OpenNote): Promise<void> {
  for (const dataset of dataIdsIn(source).map(desk.datasetOf)) if (dataset) await desk.notebook.data.keep(dataset);
  begin(shell, desk, document.seed ? withFrontMatter(source, { seed: newSeed() }) : source);
}

function refusal({ language }: Shell, why: Extract<Awaited<ReturnType<typeof readFile>>, string>): string {
  const { text, format } = language;
  if (why !== "characters" && why !== "lines" && why !== "formulas")
    return noteWords(language).files[why](format.count(MOST_FILE_BYTES / 1e6));
  return text.book.faults[why](format.count(LIMITS[why])).replace(/./, (first) => first.toUpperCase());
}

/** An assignment's page is what students get, so it must not open with their key. */
export function openFiles(shell: Shell, desk: Desk, files: readonly File[]): void {
  shell.model.attempt(async () => {
    for (const file of files) {
      const read = await readFile(file, documentOfPage);
      if (typeof read === "string")
        return desk.say({
          isFault: true,
          words: ({ files }) => `${files.notOpened(file.name)} ${refusal(shell, read)}`,
        });
      const isSet = read.isPage && readNote(read.source).seed;
      for (const dataset of read.sets.values()) await desk.notebook.data.keep(dataset);
      begin(shell, desk, isSet ? withFrontMatter(read.source, { seed: newSeed() }) : read.source);
      if (isSet) desk.say({ words: ({ files }) => files.reseeded });
    }
  });
}

function ownRow(shell: Shell, desk: Desk, note: Note) {
  const { language } = shell;
  const { notebook } = desk;
  const words = noteWords(language);
  const text = words.list;
  const title = titleOf(note.source) || words.untitled;
  const restore = () => {
    notebook.write(note.id, note.source);
    desk.say(undefined);
  };
  const remove = () => {
    notebook.delete(note);
    desk.say({ words: ({ notices }) => notices.deleted(title), undo: restore });
  };
  const [, seed] = /^seed: *(\d+)/m.exec(note.source) ?? [];
  const time = new Date(note.time).toLocaleString(language.code, { dateStyle: "medium", timeStyle: "short" });
  return note.deleted
    ? html`<li aria-label=${title}><bdi>${title}</bdi> <button type="button" @click=${once(restore)}>${text.restore}</button>
        ${confirmingButton(text.erase, language.text.own.list.really, () => notebook.erase(note))}</li>`
    : html`<li aria-label=${title}><button type="button" class="link" @click=${() => show(shell, desk, note.id)}>${title}</button>
        <span class="help">${seed ? `${text.seed(seed)} · ` : ""}${time}</span> <button type="button" @click=${once(remove)}>${text.delete}</button></li>`;
}

export function noteList(shell: Shell, desk: Desk) {
  const { language, model } = shell;
  const words = noteWords(language);
  const text = words.list;
  const { notebook, pageSource } = desk;
  const rows = (isDeleted: boolean) =>
    notebook.all.filter(({ deleted = false }) => deleted === isDeleted).map((note) => ownRow(shell, desk, note));
  const [own, deleted] = [rows(false), rows(true)];
  const given = (id: string, source: string | undefined, about: string) =>
    html`<li><button type="button" class="link" @click=${() => show(shell, desk, id)}>${titleOf(source ?? "") || words.untitled}</button> <span class="help">${about}</span></li>`;
  const chapter = (id: string) =>
    html`<button type="button" @click=${() => model.attempt(() => copyChapter(shell, desk, id))}>${cardText(id, language.code).name}</button>`;
  return html`<div class="note-list">
    ${desk.place.note === ALL ? nothing : html`<p class="banner" role="alert">${text.missing}</p>`}
    <h1 tabindex="-1">${language.text.book.notes.title}</h1>
    <p class="prose">${text.about}</p>
    <div class="actions">
      <button type="button" class="primary" @click=${() => begin(shell, desk, blankNote(language))}>${text.create}</button>
      ${fileButton(text.open, { accept: ".md,.markdown,.txt,.html" }, (files) => openFiles(shell, desk, files))}
    </div>
    ${pageSource === undefined ? nothing : html`<ul>${given(OF_PAGE, pageSource, text.ofPage)}</ul>`}
    ${own.length > 0 ? html`<h2>${text.own}</h2><ul>${own}</ul><p class=${notebook.atRisk ? "banner" : "help"}>${notebook.atRisk ? words.notStored : words.stored}</p>` : nothing}
    ${deleted.length > 0 ? html`<h2>${text.deleted}</h2><ul>${deleted}</ul>` : nothing}
    <h2>${text.samples}</h2>
    <ul>${SAMPLES.map((name) => given(`sample-${name}`, sampleSource(`sample-${name}`, language.code), text.sample[name]))}</ul>
    <h2>${text.chapters}</h2>
    <div class="actions" role="group" aria-label=${text.chapters}>${LESSON_IDS.map(chapter)}</div>
  </div>`;
}
