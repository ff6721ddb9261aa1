import { html } from "lit";
import type { Screen } from "../../app/view/screen.ts";

export function undoButtons({ session: { own }, language: { text } }: Screen) {
  return html`
    <button type="button" aria-disabled=${!own.canUndo} @click=${() => own.undo()}>${text.own.undo}</button>
    <button type="button" aria-disabled=${!own.canRedo} @click=${() => own.redo()}>${text.own.redo}</button>`;
}
