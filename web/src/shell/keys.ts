import type { Session } from "./session.ts";

/** ← and → step, and Space plays, unless the control that has the focus uses that key itself. */
export function handleKey(event: KeyboardEvent, { player, own }: Session): void {
  const target = event.composedPath()[0] as Element;
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ" && own.editing && !target.closest("input, textarea")) {
    event.preventDefault();
    if (event.shiftKey) own.redo();
    else own.undo();
    return;
  }
  const taken = target.closest(
    event.key === " "
      ? "input:not([type=range]), select, textarea, button, summary, dialog"
      : "input:not([type=checkbox]), select, textarea, dialog, .handle, .formulas, .table",
  );
  if (taken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "ArrowRight") player.move(1);
  else if (event.key === "ArrowLeft") player.move(-1);
  else if (event.key === " ") player.toggle();
  else return;
  event.preventDefault();
}
