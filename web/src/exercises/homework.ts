/** How a student stands with one exercise of one variant. */
export interface Result {
  /** `shown` means that the working was seen before a right answer, so it scores nothing. */
  state: "open" | "right" | "shown";
  tries: number;
  /** The latest answer. */
  given?: number;
}

/** Results by variant, and then by exercise. */
export type Homework = Record<number, Record<string, Result>>;

const KEY = "density-lab-homework";

/** Keeps a session's results through a reload, for as long as the tab is open. Later releases must read version 1. */
export function keepInTab(session: EventTarget & { homework: Homework }): void {
  const attempt = (action: () => void) => {
    try {
      action();
    } catch {
      // Storage is refused in a sandboxed frame; the results then last as long as the page.
    }
  };
  attempt(() => Object.assign(session.homework, JSON.parse(sessionStorage.getItem(KEY) ?? "{}").homework));
  session.addEventListener("result", () =>
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ version: 1, homework: session.homework }))),
  );
}
