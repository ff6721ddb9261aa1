import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { problemsOf } from "../../../base/document/document.ts";
import { downloading } from "../../../base/loader.ts";
import { renderBlocks } from "../../../features/document/blocks.ts";
import { renderText } from "../../../features/document/text.ts";
import {
  appended,
  fenced,
  freshName,
  type Head,
  inserted,
  newSeed,
  removed,
  withFrontMatter,
} from "../../../features/notes/edits.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { undoButtons } from "../../../features/own-data/undo-buttons.ts";
import { exerciseIds, loadBank } from "../../../lessons/exercises.ts";
import { cardText, LESSON_IDS } from "../../../lessons/index.ts";
import { checkbox, select } from "../../../ui/controls/inputs.ts";
import { once } from "../../../ui/controls/once.ts";
import type { Shell } from "../screen.ts";
import { editBlock } from "./block-tools.ts";
import { blocksOf } from "./blocks.ts";
import type { Desk, OpenNote } from "./desk.ts";

const partOf = <E extends HTMLElement>(inside: EventTarget | null, selector: string) =>
  (inside as Element).closest(".note-editor")?.querySelector<E>(selector) as E;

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

/** The exercises of the bank. A tick adds one at the end, and taking it away removes it. */
async function chooseExercises({ language, dialogs }: Shell, desk: Desk, note: string): Promise<void> {
  const bank = await downloading("exercises", loadBank(LESSON_IDS, language.code));
  const tick = (id: string) => {
    const { text, spare } = bank.get(id) ?? {};
    const isIn = Boolean(desk.open && problemsOf(desk.open.document).some(({ exercise }) => exercise === id));
    return checkbox(`${text?.title}${spare ? ` (${language.text.study.exercises.spare})` : ""}`, isIn, (on) =>
      on
        ? desk.edit(note, (source) => appended(source, fenced(`problem ${id}`)))
        : editBlock(desk, note, `problem-${id}`, removed),
    );
  };
  const ofLesson = (lesson: string) =>
    html`<fieldset><legend>${cardText(lesson, language.code).name}</legend>${exerciseIds(bank, lesson).map(tick)}</fieldset>`;
  dialogs.show(() => ({ title: noteWords(language).editor.exercises, body: LESSON_IDS.map(ofLesson) }));
}

function insertions(shell: Shell, desk: Desk, { id }: OpenNote) {
  const text = noteWords(shell.language).editor;
  const { section, remarks, derivation } = text.examples;
  const blocks = {
    section: () => `## ${section}`,
    formula: () => "$$\np(x)=\\sum_j w_j\\,\\varphi(x,\\theta_j)\n$$",
    derivation: (source: string) =>
      fenced(
        `derivation ${freshName(source, "derivation", "steps")}`,
        { title: derivation.title },
        `${derivation.first}\n\n$$(a+b)^2=(a+b)(a+b)$$\n\n${derivation.second}\n\n$$(a+b)^2=a^2+2ab+b^2$$`,
      ),
    remarks: () => fenced("remarks", {}, remarks),
  };
  const insert = (make: (source: string) => string, { target }: Event) => {
    const box = partOf<HTMLTextAreaElement>(target, "textarea");
    const block = make(box.value);
    const { source, from } = inserted(box.value, box.selectionStart, block);
    desk.edit(id, () => source);
    box.value = source;
    // The words to replace are selected, so that typing goes straight into them.
    const words = [section, remarks, derivation.title].find((example) => block.includes(example)) ?? block;
    box.setSelectionRange(from + block.indexOf(words), from + block.indexOf(words) + words.length);
    box.focus();
  };
  return html`<div class="actions" role="group" aria-label=${text.insert}><span class="help">${text.insert}</span>
    ${Object.entries(blocks).map(([name, make]) => html`<button type="button" @click=${(event: Event) => insert(make, event)}>${text.blocks[name as keyof typeof blocks]}</button>`)}
    <button type="button" @click=${() => shell.model.attempt(() => chooseExercises(shell, desk, id))}>${text.exercises}</button>
  </div>`;
}

/** What each assignment was before it was unticked. Ticked again, it is the same one. */
const unticked = new Map<string, Head>();

function homeworkChoices({ language }: Shell, desk: Desk, { id, document }: OpenNote) {
  const { seed, withheld } = document;
  if (!seed && problemsOf(document).length === 0) return nothing;
  const text = noteWords(language).editor;
  const set = (head: Head) =>
    desk.edit(
      id,
      (source) => withFrontMatter(source, head),
      seed ? { words: ({ notices }) => notices.seedChanged } : undefined,
    );
  const setHomework = (on: boolean) => {
    if (!on) unticked.set(id, { seed: String(seed), withhold: withheld });
    set(on ? (unticked.get(id) ?? { seed: newSeed() }) : { seed: undefined, withhold: undefined });
  };
  const withhold = (what: string) => desk.edit(id, (source) => withFrontMatter(source, { withhold: what }));
  return html`
    ${checkbox(text.homework, Boolean(seed), setHomework)}
    ${seed ? html`${select(text.tell, text.withheld, withheld ?? "", withhold)} <button type="button" title=${text.aboutSeed} @click=${once(() => set({ seed: newSeed() }))}>${text.newSeed}</button>` : nothing}`;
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
  const { context, host } = blocksOf(shell, desk, open);
  const { section } = model.state.settings;
  const arrive = (preview?: Element) => {
    if (preview && section && !shown.has(preview)) requestAnimationFrame(() => scrollPreview(preview, section));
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
          ${renderBlocks(document.blocks, context, host)}
          ${document.blocks.length === 0 ? html`<p class="help">${words.editor.empty}</p>` : nothing}
        </div>
      </section>
    </div>`,
  );
}
