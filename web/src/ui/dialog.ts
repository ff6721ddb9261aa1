import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Screen } from "../app/view/screen.ts";

/** What a dialog can do to its frame. */
export interface DialogFrame {
  redraw(): void;
  close(): void;
  /** Aborted when the dialog closes. */
  signal: AbortSignal;
  /** The lab that it belongs to. */
  root: ParentNode;
}

export interface Dialog {
  title(screen: Screen): string;
  render(screen: Screen): unknown;
}

const showModal = (element?: Element) =>
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());

/** Holds the one dialog that is open. Each loads only when it is first asked for. */
export class Dialogs {
  #open?: { dialog: Dialog; abort: AbortController };

  constructor(private readonly host: { requestUpdate(): void; renderRoot: ParentNode }) {}

  get current(): Dialog | undefined {
    return this.#open?.dialog;
  }

  async show(make: (frame: DialogFrame) => Promise<Dialog>): Promise<void> {
    const abort = new AbortController();
    const redraw = () => this.host.requestUpdate();
    const close = () => this.host.renderRoot.querySelector("dialog")?.close();
    const dialog = await make({ redraw, close, signal: abort.signal, root: this.host.renderRoot });
    this.#open?.abort.abort();
    this.#open = { dialog, abort };
    redraw();
  }

  /** Call this once the dialog element has closed, or has gone. */
  readonly closed = (): void => {
    this.#open?.abort.abort();
    this.#open = undefined;
    this.host.requestUpdate();
  };

  render(screen: Screen) {
    const { current: dialog } = this;
    if (!dialog) return nothing;
    const close = ({ target }: Event) => (target as Element).closest("dialog")?.close();
    return html`
      <dialog aria-label=${dialog.title(screen)} @close=${this.closed} ${ref(showModal)}>
        <div class="row"><h2>${dialog.title(screen)}</h2><button type="button" @click=${close}>${screen.language.text.close}</button></div>
        ${dialog.render(screen)}
      </dialog>`;
  }
}
