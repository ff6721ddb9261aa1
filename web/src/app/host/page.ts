import { fromSaved } from "../../base/data/saved.ts";
import { keepInBrowser } from "../../features/exercises/stored-results.ts";
import { SAVED_LESSON_ID, type SavedLesson } from "../../features/share/saved-page.ts";
import { followAddress } from "./address.ts";
import { DensityLab } from "../density-lab.ts";
import { serveHost } from "./frame.ts";

/** Makes the lab the whole page: it then owns the address, the title and the browser's storage. */
export async function takeOver(main: HTMLElement): Promise<void> {
  const framed = parent !== self;
  const lab = new DensityLab();
  lab.ownsPage = true;
  const { session } = lab;
  session.own.shelf.persistent = true;

  const json = document.getElementById(SAVED_LESSON_ID)?.textContent;
  const saved: SavedLesson | undefined = json ? JSON.parse(json) : undefined;
  if (saved) session.openWith(saved.settings, saved.dataset && fromSaved(saved.dataset));
  if (saved?.scorm) (await import("./scorm.ts")).attend(session, saved.settings);
  else keepInBrowser(session.homework);
  followAddress(session, { opening: session.raw, keepsHistory: !framed });

  document.body.style.margin = "0";
  // In a frame the height must be the content's own, or the host could only ever make it grow.
  main.style.cssText = `display: grid; grid-template-columns: minmax(0, 1fr); min-height: ${framed ? 0 : "100vh"}`;
  main.replaceChildren(lab);
  if (framed) serveHost(lab);
  else void lab.focusKeys();
}
