import type { Session } from "../model.ts";

/** A part of the page that loads when it is first wanted. Until then it is undefined, and the session is pending. */
function onDemand<T>(load: () => Promise<T>): (session: Session) => T | undefined {
  let loading: Promise<unknown> | undefined;
  let loaded: T | undefined;
  return (session) => {
    loading ??= load().then((part) => {
      loaded = part;
    });
    if (loaded === undefined) session.waitFor(loading);
    return loaded;
  };
}

export const guide = onDemand(() => import("../../features/guide/card.ts"));
export const editor = onDemand(() => import("../../features/own-data/editor.ts"));
export const exerciseSheet = onDemand(async () => (await import("../../features/exercises/sheet.ts")).startSheet());
