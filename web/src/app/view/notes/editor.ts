import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { renderText } from "../../../features/document/text.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { undoButtons } from "../../../features/own-data/undo-buttons.ts";
import { finished } from "../../../ui/finished.ts";
import type { Shell } from "../screen.ts";
import { blocksOf } from "./blocks.ts";
import type { Desk, OpenNote } from "./desk.ts";
import { homeworkChoices, insertions, partOf } from "./editor-tools.ts";

/** What each preview was last scrolled to. */
const shown = new WeakMap<Element, string>();

/** Scrolls the preview, and not the page. */
function scrollPreview(preview: Element, name: string): void {
  if (shown.get(preview) === name) return;
  shown.set(preview, name);
  const target = [...preview.querySelectorAll("[id]")].find(({ id }) => id === name);
  preview.scrollTop = target
    ? preview.scrollTop + target.getBoundingClientRect().top - preview.getBoundingClientRect().top - 12
    : 0;
}

function followCaret({ target }: Event, desk: Desk): void {
  const caret = (target as HTMLTextAreaElement).selectionStart;
  const block = desk.open?.document.blocks.findLast((one) => "name" in one && one.from <= caret);
  scrollPreview(partOf(target, ".note-preview"), block && "name" in block ? block.name : "");
}

/** The caret goes to the end of what has come back. */
function undoByKey(event: KeyboardEvent, desk: Desk, note: string): void {
  const { ctrlKey, metaKey, altKey, shiftKey, key, code, target } = event;
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.slice("Key".length).toLowerCase();
  if (!(ctrlKey || metaKey) || altKey || (letter !== "z" && letter !== "y")) return;
  event.preventDefault();
  const box = target as HTMLTextAreaElement;
  const before = box.value;
  desk.step(note, letter === "z" && !shiftKey ? "undo" : "redo");
  const after = desk.notebook.get(note)?.source ?? before;
  if (after === before) return;
  let same = 0;
  while (same < after.length && before[same] === after[same]) same++;
  const caret = same + Math.max(0, after.length - before.length);
  box.value = after;
  box.setSelectionRange(caret, caret);
}

/** The Markdown beside its preview. */
export function editor(shell: Shell, desk: Desk, open: OpenNote) {
  const { language, model } = shell;
  const words = noteWords(language);
  const { id, document } = open;
  const note = desk.notebook.get(id);
  const { context, body } = blocksOf(shell, desk, open);
  const { section } = model.state.settings;
  const arrive = (preview?: Element) => {
    if (preview && section && !shown.has(preview))
      requestAnimationFrame(() => finished(preview).then(() => scrollPreview(preview, section)));
  };
  const history = desk.historyOf(id);
  const steps = {
    canUndo: history.can("undo"),
    canRedo: history.can("redo"),
    undo: () => desk.step(id, "undo"),
    redo: () => desk.step(id, "redo"),
  };
  const follow = (event: Event) => followCaret(event, desk);
  return keyed(
    id,
    html`<div class="note-editor">
      <div class="note-source">
        ${insertions(shell, desk, open)}
        <textarea aria-label=${words.editor.source} spellcheck="false" .value=${live(note?.source ?? "")}
          @input=${({ target }: Event) => desk.type(id, (target as HTMLTextAreaElement).value)} @keydown=${(event: KeyboardEvent) => undoByKey(event, desk, id)} @click=${follow} @keyup=${follow}></textarea>
        <div class="actions under-source">${undoButtons(steps, language)}${homeworkChoices(shell, desk, open)}</div>
        ${note && desk.notebook.isStored(note) ? html`<p class="help">${words.stored}</p>` : html`<p class="banner" role="alert">${words.notStored}</p>`}
      </div>
      <section class="note-preview" tabindex="0" aria-label=${words.editor.preview} ${ref(arrive)}>
        <div class="opening"><h1 tabindex="-1">${document.title.length > 0 ? renderText(document.title, context) : words.untitled}</h1></div>
        <div class="document">
          ${body()}
          ${document.blocks.length === 0 ? html`<p class="help">${words.editor.empty}</p>` : nothing}
        </div>
      </section>
    </div>`,
  );
}
