import type { Player } from "./player.ts";

/** ← and → step, and Space plays, unless the control that has the focus uses that key itself. */
export function handleKey(event: KeyboardEvent, player: Player): void {
  const target = event.composedPath()[0] as Element;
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
