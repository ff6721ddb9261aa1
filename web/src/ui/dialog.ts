import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Load } from "../base/loader.ts";

/** What a dialog can do to its frame. */
export interface DialogFrame {
  redraw(): void;
  close(): void;
  /** Does something that can fail, in place of whatever was being done. A failure is shown, with a way to try again. */
  attempt(action: Load<void>): void;
  /** Whether that is still under way. */
  isBusy(): boolean;
}

export interface DialogContent {
  title: string;
  body: unknown;
}

const showModal = (element?: Element) =>
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());

/** `closed` is called once the reader has closed it. */
export function dialog({ title, body }: DialogContent, closeLabel: string, closed: () => void) {
  const close = ({ target }: Event) => (target as Element).closest("dialog")?.close();
  return html`
    <dialog aria-label=${title} @close=${closed} ${ref(showModal)}>
      <div class="row"><h2>${title}</h2><button type="button" @click=${close}>${closeLabel}</button></div>
      ${body}
    </dialog>`;
}
