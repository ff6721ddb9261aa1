/** Keys that come within this of one another are one step. */
const PAUSE_MS = 1000;
const MOST_STEPS = 200;

/** What a document's source has been in this tab. A text box's own history ends whenever a button changes its text. */
export class History {
  readonly #steps = { undo: [] as string[], redo: [] as string[] };
  #lastKey = Number.NEGATIVE_INFINITY;

  can(way: "undo" | "redo"): boolean {
    return this.#steps[way].length > 0;
  }

  /** Call it with the source as it was before a change. */
  note(before: string, isTyped: boolean): void {
    const now = performance.now();
    if (!isTyped || now - this.#lastKey > PAUSE_MS)
      this.#steps.undo = [...this.#steps.undo.slice(1 - MOST_STEPS), before];
    this.#steps.redo = [];
    this.#lastKey = isTyped ? now : Number.NEGATIVE_INFINITY;
  }

  /** The source to go to from `present`. */
  go(way: "undo" | "redo", present: string): string {
    const source = this.#steps[way].pop();
    if (source !== undefined) this.#steps[way === "undo" ? "redo" : "undo"].push(present);
    this.#lastKey = Number.NEGATIVE_INFINITY;
    return source ?? present;
  }
}
