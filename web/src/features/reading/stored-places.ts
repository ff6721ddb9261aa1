import { keysUnder, storedUnder, tryStorage } from "../../base/stored.ts";
import { placeSchema, type Reading } from "./reading.ts";

// Version 1 has an item in localStorage for each chapter, so that tabs never overwrite one another's.

const PREFIX = "density-lab-reading ";

/** Keeps the reader's places in the browser, the same in every tab. If storage is refused, they last as long as the page. */
export function keepPlacesInBrowser(reading: Reading): void {
  reading.keeper = {
    save: (lesson, place) =>
      tryStorage(() => localStorage.setItem(PREFIX + lesson, JSON.stringify({ version: 1, ...place }))),
    erase: () =>
      tryStorage(() => {
        for (const key of keysUnder(PREFIX)) localStorage.removeItem(key);
      }),
  };
  const refresh = () => tryStorage(() => reading.set(Object.fromEntries(storedUnder(PREFIX, placeSchema))));
  refresh();
  for (const type of ["storage", "pageshow"]) addEventListener(type, refresh);
}
