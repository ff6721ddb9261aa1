import type { RawSettings } from "../../base/settings/fields.ts";
import { readLink, writeLink } from "../../base/settings/link.ts";
import type { Session } from "../model.ts";

/** Browsers drop changes to the address that come too fast. */
const WRITE_EVERY_MS = 500;

interface Options {
  /** What an address with no settings stands for. */
  opening?: RawSettings;
  /** In a frame, new history entries would pile up under the host's Back button. */
  keepsHistory: boolean;
}

/** Keeps a session and the page's address, title and language in step. */
export function followAddress(session: Session, { opening = {}, keepsHistory }: Options): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unwritten: ReturnType<typeof entry> | undefined;
  let reading = false;

  const address = () => `${location.href.split("#")[0]}#${writeLink(session.raw)}`;

  /** What is put aside is no part of a link, but must outlast a reload. */
  const entry = () => [session.setAside ?? null, "", address()] as const;

  function flush(): void {
    if (unwritten !== undefined) history.replaceState(...unwritten);
    unwritten = undefined;
  }

  /** Writes now, and then at most twice a second for as long as changes keep coming. */
  function throttle(): void {
    timer = unwritten === undefined ? undefined : setTimeout(throttle, WRITE_EVERY_MS);
    flush();
  }

  function read(): void {
    unwritten = undefined;
    reading = true;
    session.open(location.hash.length > 1 ? readLink(location.hash) : opening);
    void session.recall(history.state ?? undefined);
    reading = false;
  }

  session.addEventListener("settings", (event) => {
    if (reading) return;
    if ((event as CustomEvent<boolean>).detail && keepsHistory) {
      flush();
      if (address() !== location.href) history.pushState(...entry());
      return;
    }
    unwritten = entry();
    if (timer === undefined) throttle();
  });
  session.addEventListener("update", () => {
    const { language, course } = session;
    if (!language) return;
    const title = course ? `${course.text.title} · ${language.text.product}` : language.text.product;
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== language.code) document.documentElement.lang = language.code;
  });
  // A click or a release ends a gesture, and the reader may copy the address at once.
  for (const type of ["click", "pointerup", "blur", "pagehide"]) addEventListener(type, flush);
  addEventListener("hashchange", read);
  read();
}
