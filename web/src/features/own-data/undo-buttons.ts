import { html } from "lit";
import type { Language } from "../../base/text/index.ts";
import type { OwnData } from "./own-data.ts";

export function undoButtons(own: Pick<OwnData, "canUndo" | "canRedo" | "undo" | "redo">, { text }: Language) {
  return html`
    <button type="button" aria-disabled=${!own.canUndo} @click=${() => own.undo()}>${text.own.undo}</button>
    <button type="button" aria-disabled=${!own.canRedo} @click=${() => own.redo()}>${text.own.redo}</button>`;
}
