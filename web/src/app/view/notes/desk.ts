import type { Dataset } from "../../../base/data/dataset.ts";
import type { Document } from "../../../base/document/document.ts";
import { type CommonSettings, noteFields } from "../../../base/settings/common.ts";
import { parse } from "../../../base/settings/fields.ts";
import { advance, inTasks, nextTask } from "../../../base/tasks.ts";
import { dataIdsIn, fromFile } from "../../../features/notes/file.ts";
import { History } from "../../../features/notes/history.ts";
import { Notebook } from "../../../features/notes/notebook.ts";
import { readingNote, readNote } from "../../../features/notes/read-note.ts";
import { sampleSource } from "../../../features/notes/samples.ts";
import type { NoteText } from "../../../features/notes/words.ts";
import type { BlockState } from "../../../features/reading/reading.ts";
import type { Model } from "../../model.ts";

/** As `note` names them: the list of documents, and the one that a saved page holds. */
export const [ALL, OF_PAGE] = ["all", "page"];

/** How long the preview waits for the next key. */
const TYPING_PAUSE_MS = 150;

/** A document that takes longer than this to read is opened in several tasks. */
const OPENING_MS = 30;

export type View = NonNullable<CommonSettings["view"]>;

/** The reader can change only their own. Students get a page, and so no way to its key. */
const VIEWS = {
  own: ["edit", "read", "present", "marks"],
  sample: ["read", "present", "marks"],
  page: ["read", "present"],
} satisfies Record<string, [View, ...View[]]>;

export interface OpenNote {
  id: string;
  home: keyof typeof VIEWS;
  /** While the reader types, these two are a moment behind. */
  source: string;
  document: Document;
}

/** What has just been done. */
export interface Notice {
  words(text: NoteText): string;
  isFault?: boolean;
  undo?(): void;
  /** The block that was added to a document which is not on screen. */
  added?: { note: string; name: string; isFigure: boolean; moveTo(note: string | undefined): void };
}

export interface Lab {
  model: Model;
  ownsPage: boolean;
  pageDocument?: string;
  requestUpdate(): void;
}

/** The reader's documents, and the one that the settings open. It has no DOM. */
export class Desk {
  readonly notebook: Notebook;
  readonly pageSource?: string;
  open?: OpenNote;
  /** Set until the wanted document and its data have been read. */
  isLoading = false;
  notice?: Notice;
  readonly #states = new Map<string, BlockState>();
  readonly #histories = new Map<string, History>();
  #chosen?: string;
  /** A long document that is being opened. */
  #opening?: { source: string; document?: Document };
  #typing?: ReturnType<typeof setTimeout>;

  constructor(private readonly lab: Lab) {
    const { model, ownsPage, pageDocument } = lab;
    this.notebook = new Notebook(ownsPage, () => this.#follow());
    const ofPage = pageDocument === undefined ? undefined : fromFile(pageDocument);
    this.pageSource = ofPage?.source;
    if (ofPage) this.notebook.data.hold(ofPage.sets);
    model.addEventListener("update", () => this.#follow());
    model.addEventListener("settings", (event) => {
      if ((event as CustomEvent).detail.type !== "scroll") this.notice = undefined;
    });
  }

  get place() {
    return parse(noteFields, this.lab.model.state.settings).values;
  }

  get view(): View {
    const { view } = this.place;
    return view && this.offers(view) ? view : VIEWS[this.open?.home ?? "page"][0];
  }

  offers(view: View): boolean {
    const { home, document } = this.open ?? {};
    return Boolean(home && VIEWS[home].some((one) => one === view) && (view !== "marks" || document?.seed));
  }

  /** The open document, with all that has been typed. */
  current(): OpenNote | undefined {
    this.#catchUp();
    return this.open;
  }

  readonly datasetOf = (id?: string): Dataset | undefined => this.notebook.data.get(id);

  /** What the reader has done to a block. A figure whose settings are rewritten starts afresh. */
  stateOf(...names: string[]): BlockState {
    const key = [this.open?.id, ...names].join(" ");
    const state = this.#states.get(key) ?? {};
    this.#states.set(key, state);
    return state;
  }

  say(notice: Notice | undefined): void {
    this.notice = notice;
    this.lab.requestUpdate();
  }

  show(note: string, view?: View, section?: string): void {
    this.lab.model.dispatch({ type: "notes", note, view, section });
  }

  type(note: string, source: string): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#catchUp(), TYPING_PAUSE_MS);
    this.notice = undefined;
    this.historyOf(note).note(this.#sourceOf(note), true);
    this.notebook.write(note, source);
  }

  /** Changes a document as it is stored now. */
  edit(note: string, change: (source: string) => string, notice?: Notice): void {
    const before = this.#sourceOf(note);
    const after = change(before);
    if (after !== before) this.historyOf(note).note(before, false);
    this.notebook.write(note, after);
    this.#catchUp();
    if (!this.notice?.added || notice) this.say(notice && { undo: () => this.step(note, "undo"), ...notice });
  }

  historyOf(note: string): History {
    const history = this.#histories.get(note) ?? new History();
    this.#histories.set(note, history);
    return history;
  }

  step(note: string, way: "undo" | "redo"): void {
    this.notice = undefined;
    this.notebook.write(note, this.historyOf(note).go(way, this.#sourceOf(note)));
    void this.notebook.data.restore(dataIdsIn(this.#sourceOf(note)));
    this.#catchUp();
  }

  #sourceOf(note: string): string {
    return this.notebook.get(note)?.source ?? "";
  }

  #catchUp(): void {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.#follow();
  }

  #find(id: string): Pick<OpenNote, "home" | "source"> | undefined {
    const own = this.notebook.get(id);
    if (own) return own.deleted ? undefined : { home: "own", source: own.source };
    const isPage = id === OF_PAGE;
    const source = isPage ? this.pageSource : sampleSource(id, this.lab.model.language?.code);
    return source === undefined ? undefined : { home: isPage ? "page" : "sample", source };
  }

  #follow(): void {
    const { model } = this.lab;
    this.lab.requestUpdate();
    if (model.mode !== "notes") {
      this.#chosen = undefined;
      return;
    }
    const { data, latest } = this.notebook;
    const { note: id } = this.place;
    if (id === undefined) {
      model.change({ note: this.pageSource === undefined ? (latest?.id ?? ALL) : OF_PAGE });
      return;
    }
    const found = this.#find(id);
    const isNewlyOpened = id !== this.#chosen;
    this.#chosen = id;
    // However it is come to, it is now the one that Add to notes adds to.
    if (isNewlyOpened && found?.home === "own" && id !== latest?.id) this.notebook.write(id, found.source);
    if (!found || id !== this.open?.id) this.open = undefined;
    this.isLoading = false;
    if (!found || (this.open && (this.#typing !== undefined || found.source === this.open.source))) return;
    const sets = dataIdsIn(found.source);
    this.isLoading = !data.knows(sets);
    if (this.isLoading) void data.fetch(sets).then(() => this.#follow());
    else {
      const document = this.open ? readNote(found.source) : this.#opened(found.source);
      this.isLoading = !document;
      this.open = document && { id, ...found, document };
    }
  }

  /** Nothing for now, if it is long. */
  #opened(source: string): Document | undefined {
    if (this.#opening?.source === source) return this.#opening.document;
    const reading = readingNote(source);
    const slice = advance(reading, OPENING_MS);
    if (slice.done) return slice.value;
    const opening: { source: string; document?: Document } = { source };
    this.#opening = opening;
    void nextTask().then(async () => {
      opening.document = await inTasks(reading);
      await nextTask();
      this.#follow();
    });
  }
}
