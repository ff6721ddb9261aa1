import type { Model } from "../model.ts";

const TYPING = "input[type=text], textarea, select, dialog";
const USES_SPACE = "input[type=checkbox], button, summary";
const USES_ARROWS = "input[type=range], .handle, .formulas, .table";

/** Buttons that have the focus only because they were clicked. Space is not meant to press them again. */
const clicked = new WeakSet<Element>();

export function noteClick({ target }: PointerEvent): void {
  const button = (target as Element).closest("button");
  if (!button) return;
  clicked.add(button);
  button.addEventListener("blur", () => clicked.delete(button), { once: true });
}

/**
 * ← and → step, and Space plays, unless the control that has the focus uses that key itself. A key that the lab
 * uses goes no further, or a slide deck would turn its slides with it; all others reach the host.
 */
export function handleKey(event: KeyboardEvent, { player, own, lesson }: Model): void {
  const target = event.composedPath()[0] as Element;
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (key === "PageUp" || key === "PageDown") return;
  if (
    target.closest(TYPING) ||
    (key === " " && target.closest(USES_SPACE) && !clicked.has(target)) ||
    (/^(Arrow|Home|End)/.test(key) && target.closest(USES_ARROWS))
  ) {
    event.stopPropagation();
    return;
  }
  if (lesson?.settings.tab !== "lab") return;
  const plain = !ctrlKey && !metaKey && !altKey && !shiftKey;
  if ((ctrlKey || metaKey) && event.code === "KeyZ" && own.editing) own[shiftKey ? "redo" : "undo"]();
  else if (plain && key === "ArrowRight") player.move(1);
  else if (plain && key === "ArrowLeft") player.move(-1);
  else if (plain && key === " ") player.toggle();
  else return;
  event.preventDefault();
  event.stopPropagation();
}
