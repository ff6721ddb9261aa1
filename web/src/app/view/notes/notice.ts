import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { removed, rewritten } from "../../../features/notes/edits.ts";
import { noteWords } from "../../../features/notes/words.ts";
import type { Shell } from "../screen.ts";
import { editBlock } from "./block-tools.ts";
import type { Desk, Notice } from "./desk.ts";
import { homeChoice } from "./homes.ts";

/** A caption can be written there and then, while the figure is fresh in mind. */
function ofAddition(
  { language, reveal }: Shell,
  desk: Desk,
  { note, name, isFigure, moveTo }: NonNullable<Notice["added"]>,
) {
  const text = noteWords(language).notices;
  const caption = ({ target }: Event) =>
    editBlock(desk, note, name, (source, block) => rewritten(source, block, {}, (target as HTMLInputElement).value));
  const open = () => {
    desk.show(note, undefined, name);
    reveal("top");
  };
  const undo = () => {
    editBlock(desk, note, name, removed);
    desk.say(undefined);
  };
  return html`${isFigure && desk.notebook.all.filter(({ deleted }) => !deleted).length > 1 ? homeChoice(language, desk, text.moveTo, note, moveTo) : nothing}
    ${isFigure ? html`<input type="text" aria-label=${text.caption} placeholder=${text.ownCaption} @input=${caption} />` : nothing}
    <button type="button" @click=${open}>${text.open}</button> <button type="button" @click=${undo}>${text.undo}</button>`;
}

/** Says what has just been done to the notes, at the foot of the screen. */
export function noticeBar(shell: Shell, desk: Desk) {
  const { notice, notebook } = desk;
  const { language } = shell;
  const text = noteWords(language);
  const content = ({ words, isFault, undo, added }: Notice) =>
    html`<div class="notice ${isFault ? "fault" : ""}">
      <span>${words(text)} ${added && notebook.atRisk ? html`<strong>${text.notStored}</strong>` : nothing}</span>
      ${added ? ofAddition(shell, desk, added) : undo ? html`<button type="button" @click=${undo}>${text.notices.undo}</button>` : nothing}
      <button type="button" aria-label=${language.text.dismiss} title=${language.text.dismiss} @click=${() => desk.say(undefined)}>×</button>
    </div>`;
  return html`<div class="notices" aria-live="polite">${notice ? keyed(notice, content(notice)) : nothing}</div>`;
}
