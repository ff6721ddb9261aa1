import { html } from "lit";
import { downloading } from "../../../base/loader.ts";
import { fenced, newSeed, withFrontMatter } from "../../../features/notes/edits.ts";
import { noteWords } from "../../../features/notes/words.ts";
import type { NoteActions, Screen, Shell } from "../screen.ts";
import { Desk, type Lab, type OpenNote } from "./desk.ts";
import { editor } from "./editor.ts";
import { addFigure, updateFigure } from "./from-lab.ts";
import { begin, copyChapter, noteList, openFiles } from "./list.ts";
import { Marking } from "./marks.ts";
import { type Frame, noteBar, reader, slideShow } from "./note-page.ts";
import { noticeBar } from "./notice.ts";
import "../../../ui/styles/notes.ts";

/** One lab's notes: their pages, and what the rest of the lab can ask of them. */
export class NotesView implements NoteActions {
  readonly #desk: Desk;
  readonly #markings = new Map<string, Marking>();

  /** `shell` gives what the page was last drawn from. */
  constructor(
    private readonly lab: Lab & Frame,
    private readonly shell: () => Shell,
  ) {
    this.#desk = new Desk(lab);
  }

  get isPresenting(): boolean {
    return this.lab.model.mode === "notes" && this.#desk.view === "present";
  }

  addFigure = async (screen: Screen) => void (await addFigure(screen, this.#desk));
  updateFigure = (screen: Screen) => updateFigure(screen, this.#desk);
  copyChapter = (lesson: string) => copyChapter(this.shell(), this.#desk, lesson);

  async makeProblem(screen: Screen): Promise<void> {
    screen.model.player.pause();
    const { ProblemDialog } = await downloading("notes", import("./problem-dialog.ts"));
    const dialog = new ProblemDialog(screen, this.#desk);
    screen.dialogs.show(() => dialog.content());
  }

  assign(exercises: readonly string[]): void {
    const shell = this.shell();
    const blocks = [`# ${noteWords(shell.language).homework}`, ...exercises.map((id) => fenced(`problem ${id}`))];
    begin(shell, this.#desk, withFrontMatter(`${blocks.join("\n\n")}\n`, { seed: newSeed() }));
  }

  /** Files that are dropped on an assignment are answers to it, unless they are documents. */
  receive(event: DragEvent | ClipboardEvent): void {
    const files = [...(("dataTransfer" in event && event.dataTransfer?.files) || [])];
    if (files.length === 0) return;
    event.preventDefault();
    const desk = this.#desk;
    const areDocuments = desk.view !== "marks" && files.every(({ name }) => /\.(md|markdown|txt|html?)$/i.test(name));
    if (desk.open && desk.offers("marks") && !areDocuments) {
      if (desk.view !== "marks") desk.show(desk.open.id, "marks");
      this.#markingOf(desk.open).add(files);
    } else if (this.shell().withNotes) {
      openFiles(this.shell(), desk, files);
    }
  }

  page(shell: Shell) {
    const desk = this.#desk;
    const { open, view } = desk;
    if (!open)
      return desk.isLoading
        ? html`<div class="vacant"><p>${shell.language.text.loading}</p></div>`
        : noteList(shell, desk);
    if (view === "present") return slideShow(shell, desk, this.lab, open);
    const body = view === "edit" ? editor : view === "read" ? reader : this.#marks;
    return html`${noteBar(shell, desk, this.lab, open)}${body(shell, desk, open)}`;
  }

  notice(shell: Shell) {
    return noticeBar(shell, this.#desk);
  }

  readonly #marks = (shell: Shell, desk: Desk, open: OpenNote) => {
    const marking = this.#markingOf(open);
    marking.follow(shell, desk, open);
    return marking.render(shell, open);
  };

  #markingOf({ id }: OpenNote): Marking {
    const marking = this.#markings.get(id) ?? new Marking(() => this.lab.requestUpdate());
    this.#markings.set(id, marking);
    return marking;
  }
}
