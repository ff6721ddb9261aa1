import { plainElement } from "../../../ui/plain-markup.ts";

/** A second window, for the speaker's own screen. It holds only what is put in it. */
export class SpeakerWindow {
  #window?: Window | null;

  get isOpen(): boolean {
    return this.#window?.closed === false;
  }

  /** False if the browser has refused it. Its keys work the slides, since it may have the focus. */
  open(title: string, onKey: (event: KeyboardEvent) => void): boolean {
    if (!this.isOpen) {
      this.#window = open("", "", "popup,width=640,height=560");
      this.#window?.addEventListener("keydown", onKey);
    }
    if (!this.#window) return false;
    this.#window.document.title = title;
    this.#window.document.body.style.cssText = "margin: 1.2em; font: 22px/1.5 Georgia, serif";
    this.#window.focus();
    return true;
  }

  show(template: unknown): void {
    if (this.isOpen) this.#window?.document.body.replaceChildren(plainElement(template));
  }

  close(): void {
    this.#window?.close();
  }
}
