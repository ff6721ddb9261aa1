import { fromSaved } from "../../base/data/saved.ts";
import { keepInBrowser } from "../../features/exercises/stored-results.ts";
import { keepPlacesInBrowser } from "../../features/reading/stored-places.ts";
import { SAVED_LESSON_ID, type SavedLesson } from "../../features/share/saved-page.ts";
import { DensityLab } from "../density-lab.ts";
import { handleKey } from "../view/keys.ts";
import { followAddress } from "./address.ts";
import { serveHost } from "./frame.ts";
import { carriedOver, reloadWhenStuck, takeUp } from "./reload.ts";

/** Makes the lab the whole page: it then owns the address, the title and the browser's storage. */
export async function takeOver(main: HTMLElement): Promise<void> {
  const framed = parent !== self;
  const lab = new DensityLab();
  lab.ownsPage = true;
  const { model } = lab;
  model.own.store.persistent = true;

  const json = document.getElementById(SAVED_LESSON_ID)?.textContent;
  const saved: SavedLesson | undefined = json ? JSON.parse(json) : undefined;
  lab.pageDocument = saved?.document;
  const settings = saved && { ...saved.settings, v: String(saved.version) };
  if (settings) model.open(settings, saved?.dataset && fromSaved(saved.dataset));
  if (settings && saved?.scorm) (await import("./scorm.ts")).startScorm(model, settings, saved.problems);
  else keepInBrowser(model.homework);
  if (!saved?.scorm) keepPlacesInBrowser(lab.reading);

  const carried = carriedOver();
  const startAtTop = () => framed || model.state.settings.section || lab.reveal("top");
  reloadWhenStuck(lab, followAddress(model, { opening: model.state.settings, keepsHistory: !framed, startAtTop }));
  if (carried) takeUp(lab, carried);
  // The focus falls to the body when what had it has gone, and the keys must go on working.
  addEventListener("keydown", (event) => {
    if (event.target === document.body && !lab.dialogs.current) handleKey(event, model);
  });

  document.body.style.margin = "0";
  // In a frame the height must be the content's own, or the host could only ever make it grow.
  main.style.cssText = `display: grid; grid-template-columns: minmax(0, 1fr); min-height: ${framed ? 0 : "100vh"}`;
  main.replaceChildren(lab);
  if (framed) serveHost(lab);
  else void lab.focusKeys();
}
