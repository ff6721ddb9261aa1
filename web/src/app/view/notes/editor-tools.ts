import { html, nothing } from "lit";
import { problemsOf } from "../../../base/document/document.ts";
import { downloading } from "../../../base/loader.ts";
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
import { exerciseIds, loadBank } from "../../../lessons/exercises.ts";
import { cardText, LESSON_IDS } from "../../../lessons/index.ts";
import { checkbox, select } from "../../../ui/controls/inputs.ts";
import { once } from "../../../ui/controls/once.ts";
import type { Shell } from "../screen.ts";
import { editBlock } from "./block-tools.ts";
import type { Desk, OpenNote } from "./desk.ts";

// The buttons above and under the Markdown.

export const partOf = <E extends HTMLElement>(inside: EventTarget | null, selector: string) =>
  (inside as Element).closest(".note-editor")?.querySelector<E>(selector) as E;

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

export function insertions(shell: Shell, desk: Desk, { id }: OpenNote) {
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

export function homeworkChoices({ language }: Shell, desk: Desk, { id, document }: OpenNote) {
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
