import { html, nothing } from "lit";
import { namesOf } from "../../../base/document/read.ts";
import { handInPanel, type StudentHost, variantPanel } from "../../../features/exercises/assignment/hand-in.ts";
import { setStudent, studentOf } from "../../../features/exercises/assignment/student.ts";
import { slidesOf } from "../../../features/notes/slides.ts";
import { noteWords } from "../../../features/notes/words.ts";
import type { ChapterFrame } from "../book/chapter-frame.ts";
import { documentPage } from "../book/document-page.ts";
import type { Shell } from "../screen.ts";
import { blocksOf } from "./blocks.ts";
import { ALL, type Desk, type OpenNote, type View } from "./desk.ts";
import { downloadDialog } from "./download-dialog.ts";
import { copyNote } from "./list.ts";
import { enterFullScreen } from "./present.ts";

/** The element that the page is drawn in. */
export interface Frame {
  renderRoot: ParentNode;
  updateComplete: Promise<unknown>;
}

/** The ways to look at the open document, and to take it away. */
export function noteBar(shell: Shell, desk: Desk, frame: Frame, open: OpenNote) {
  const { model, language, dialogs, reveal, withNotes, ownsPage } = shell;
  const { id, home, document } = open;
  const text = noteWords(language).bar;
  const go = (note: string, view?: View) => {
    if (note !== id || view !== desk.view) desk.show(note, view);
    reveal("top");
  };
  const present = () => {
    const { section = "" } = model.state.settings;
    const slide = slidesOf(document).findIndex(
      ({ name, blocks }) => name === section || blocks.flatMap(namesOf).includes(section),
    );
    enterFullScreen();
    model.dispatch({
      type: "notes",
      note: id,
      view: "present",
      slide: desk.view === "read" && slide > 0 ? slide + 1 : undefined,
    });
    reveal("top");
  };
  const print = async () => {
    if (desk.view !== "read") desk.show(id, "read");
    await frame.updateComplete;
    await frame.renderRoot.querySelector<ChapterFrame>("density-lab-chapter")?.print();
  };
  // A click may come before the preview has caught up with the last key.
  const save = () => dialogs.show(downloadDialog(shell, desk, desk.current() ?? open));
  const views = (["edit", "read", "marks"] as const).filter((view) => desk.offers(view));
  const button = (label: string, press: () => unknown) => html`<button type="button" @click=${press}>${label}</button>`;
  const canCopy = withNotes && home !== "own" && !(home === "page" && document.seed);
  return html`<div class="title note-bar">
    ${withNotes ? html`<button type="button" class="link" @click=${() => go(ALL)}>${text.all}</button>` : nothing}
    <div class="actions">
      ${canCopy ? button(language.text.book.notes.copyChapter, () => model.attempt(() => copyNote(shell, desk, open))) : nothing}
      ${home === "page" && document.seed ? nothing : button(text.present, present)}
      ${home === "page" ? nothing : button(text.download, save)}
      ${ownsPage ? button(text.print, print) : nothing}
    </div>
    ${views.length > 1 ? html`<div class="modes" role="group" aria-label=${text.views}>${views.map((view) => html`<button type="button" aria-pressed=${view === desk.view} @click=${() => go(id, view)}>${text[view]}</button>`)}</div>` : nothing}
  </div>`;
}

function studentHost({ language, model, ownsPage, redraw }: Shell, { document }: OpenNote, seed: number): StudentHost {
  return {
    language,
    document,
    homework: model.homework,
    student: studentOf(seed, ownsPage),
    setStudent(student) {
      setStudent(seed, student, ownsPage);
      redraw();
    },
    attempt: (action) => model.attempt(action),
  };
}

/** As a student gets it. */
export function reader(shell: Shell, desk: Desk, open: OpenNote) {
  const { seed, withheld } = open.document;
  const { context, body } = blocksOf(shell, desk, open);
  const isSet = seed || (withheld === "marks" && shell.model.homework.variant);
  const student = isSet ? studentHost(shell, open, seed ?? 0) : undefined;
  return documentPage(shell, context, body(), {
    opening: student ? variantPanel(student) : nothing,
    ending: student ? handInPanel(student) : nothing,
  });
}

export function slideShow(shell: Shell, desk: Desk, frame: Frame, open: OpenNote) {
  const { model, redraw, reveal } = shell;
  const slides = slidesOf(open.document);
  const { context, host } = blocksOf(shell, desk, open);
  const turn = (index: number) => {
    model.change({ slide: index + 1 });
    return frame.updateComplete;
  };
  const leave = () => {
    // The editor has the remarks in it, and the projector is still on.
    model.dispatch({ type: "notes", note: open.id, view: "read" });
    reveal("top");
  };
  return html`<density-lab-slides .slides=${slides} .index=${Math.min(desk.place.slide, slides.length) - 1} .context=${context} .host=${host}
    .onTurn=${turn} .onLeave=${leave} .onChange=${redraw} .staysFull=${() => model.mode === "lab"}></density-lab-slides>`;
}
