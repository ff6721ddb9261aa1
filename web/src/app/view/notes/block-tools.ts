import { html, nothing } from "lit";
import type { Document, Figure, PlacedBlock, ProblemBlock } from "../../../base/document/document.ts";
import { writeLink } from "../../../base/settings/link.ts";
import { type Head, removed, rewritten, swapped } from "../../../features/notes/edits.ts";
import { readNote } from "../../../features/notes/read-note.ts";
import { noteWords } from "../../../features/notes/words.ts";
import type { BlockState } from "../../../features/reading/reading.ts";
import { once } from "../../../ui/controls/once.ts";
import { viewOf } from "../book/chapter-figure.ts";
import { openInLab } from "../card-host.ts";
import type { Shell } from "../screen.ts";
import type { Desk, Notice } from "./desk.ts";
import { figureChoices } from "./figure-dialog.ts";

/** The preview may be a moment behind the source, so a block is found again by its name. */
export function editBlock(
  desk: Desk,
  note: string,
  name: string,
  change: (source: string, block: PlacedBlock, document: Document) => string,
  notice?: Notice,
): void {
  const edit = (source: string) => {
    const document = readNote(source);
    const block = document.blocks.find((one) => "name" in one && one.name === name);
    return block ? change(source, block, document) : source;
  };
  desk.edit(note, edit, notice);
}

const button = (label: string, press: (event: MouseEvent) => void, sign?: string) =>
  html`<button type="button" aria-label=${sign ? label : nothing} title=${sign ? label : nothing} @click=${press}>${sign ?? label}</button>`;

function placeTools({ language }: Shell, desk: Desk, note: string, name: string) {
  const text = noteWords(language).tools;
  const move = (by: -1 | 1, { currentTarget }: Event) => {
    editBlock(desk, note, name, (source, block, { blocks }) => {
      // A message that stands for no text of its own has no place to swap.
      const placed = blocks.filter(({ from, to }) => to > from);
      const other = placed[placed.indexOf(block) + by];
      if (!other) return source;
      return by < 0 ? swapped(source, other, block) : swapped(source, block, other);
    });
    // What is moved in the page loses the focus, and may leave the screen.
    requestAnimationFrame(() => (currentTarget as HTMLElement).focus());
  };
  const remove = () => editBlock(desk, note, name, removed, { words: ({ notices }) => notices.removed });
  return [
    button(text.up, (event) => move(-1, event), "↑"),
    button(text.down, (event) => move(1, event), "↓"),
    button(text.remove, once(remove)),
  ];
}

export const problemTools = (shell: Shell, desk: Desk, note: string, { name }: ProblemBlock) =>
  html`<div class="actions block-tools">${placeTools(shell, desk, note, name)}</div>`;

export function figureTools(shell: Shell, desk: Desk, note: string, { name }: Figure, state: BlockState) {
  const text = noteWords(shell.language).tools;
  const set = (head: Head, notice?: Notice) =>
    editBlock(desk, note, name, (source, block) => rewritten(source, block, head), notice);
  const keep = (event: Event) =>
    set({ settings: writeLink(viewOf(event).settings) }, { words: ({ notices }) => notices.updated });
  const changeInLab = (event: Event) => {
    const { settings } = viewOf(event);
    shell.model.dispatch({ type: "scroll", section: name });
    openInLab(shell, settings, desk.datasetOf(settings.data));
    shell.model.change({ editing: `${note}/${name}` });
  };
  const choose = (event: Event) => {
    const view = viewOf(event);
    shell.dialogs.show(({ language }) => {
      const figure = desk.open?.document.blocks.find((one) => one.kind === "figure" && one.name === name);
      const body = figure?.kind === "figure" && view.screen ? figureChoices(view.screen, figure, set) : nothing;
      return { title: noteWords(language).tools.choose, body };
    });
  };
  return html`<div class="actions block-tools">
    ${button(text.change, changeInLab)} ${button(text.choose, choose)} ${placeTools(shell, desk, note, name)}
    ${state.settings ? button(text.keep, keep) : nothing}
  </div>`;
}
