import { lookFields, lookSettings } from "../../base/settings/common.ts";
import { applyPatch, pick, type RawSettings } from "../../base/settings/fields.ts";
import { readLink, writeLink } from "../../base/settings/link.ts";
import { upgrade } from "../../base/settings/upgrade.ts";
import { rulesOf } from "../../lessons/index.ts";
import type { Model } from "../model.ts";
import { isMove, isText, type LabEvent, type Memory } from "../state.ts";

/** Browsers drop changes to the address that come too fast. */
const WRITE_EVERY_MS = 500;

interface Options {
  /** What an address with no settings stands for. */
  opening?: RawSettings;
  /** In a frame, new history entries would pile up under the host's Back button. */
  keepsHistory: boolean;
  /** Called when the browser has no good place to scroll to: after a link to this same page, or on leaving a chapter. */
  startAtTop(): void;
}

/** `history.state` of an entry that this page has shown. */
export interface Entry {
  memory?: Memory;
}

/** Keeps the page's address, title and language in step with a lab. Returns a way to write the address at once. */
export function followAddress(model: Model, { opening = {}, keepsHistory, startAtTop }: Options): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The entry as it should be, if that is still to be written. */
  let unwritten: ReturnType<typeof entry> | undefined;
  let latest: string | undefined;

  const addressed = () => (location.hash.length > 1 ? readLink(location.hash) : opening);
  const canonical = (raw: RawSettings) => writeLink(upgrade(rulesOf(raw.lesson), raw));

  function entry(): { link: string; memory: Memory } {
    const { settings, chosenData, setAside } = model.state;
    return { link: writeLink(applyPatch(settings, model.clamped)), memory: { chosenData, setAside } };
  }

  /** An address that already says the same stays as it was typed. */
  function write(method: "pushState" | "replaceState", { link, memory }: ReturnType<typeof entry>): void {
    const state: Entry = { memory };
    if (link === canonical(addressed())) history.replaceState(state, "");
    else history[method](state, "", `${location.href.split("#")[0]}#${link}`);
    // A chapter comes after the browser has tried to scroll, and finds its own place.
    history.scrollRestoration = isText(model.mode) ? "manual" : "auto";
    latest = link;
  }

  function flush(): void {
    if (unwritten) write("replaceState", unwritten);
    unwritten = undefined;
  }

  /** Writes now, and then at most twice a second for as long as changes keep coming. */
  function throttle(): void {
    timer = unwritten && setTimeout(throttle, WRITE_EVERY_MS);
    flush();
  }

  function read(): void {
    const { memory }: Entry = history.state ?? {};
    const [settings, look] = [addressed(), lookSettings(model.state.settings)];
    // An entry of our own has the look of its time, and the reader's present one wins. A new link may name another.
    const isReturn = memory !== undefined && latest !== undefined;
    const lookless = pick(settings, (name) => !(name in lookFields));
    unwritten = undefined;
    model.dispatch({ type: "open", settings: isReturn ? { ...lookless, ...look } : { ...look, ...settings }, memory });
  }

  model.addEventListener("settings", (event) => {
    const { detail } = event as CustomEvent<LabEvent>;
    if (!isMove(detail)) return;
    flush();
    write(keepsHistory && detail.type !== "open" ? "pushState" : "replaceState", entry());
  });
  model.addEventListener("update", () => {
    const now = entry();
    unwritten = now.link === latest ? undefined : now;
    if (timer === undefined) throttle();

    const { language, lesson } = model;
    if (!language) return;
    const { mode } = model;
    const name = mode === "glossary" || mode === "notes" ? language.text.book[mode].title : lesson?.text.title;
    const title = name ? `${name} · ${language.text.product}` : language.text.product;
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== language.code) document.documentElement.lang = language.code;
  });
  // A click or a release ends a gesture, and the reader may copy the address at once.
  for (const type of ["click", "pointerup", "blur", "pagehide"]) addEventListener(type, flush);
  addEventListener("popstate", ({ state }) => {
    const wasReading = isText(model.mode);
    read();
    if (!state || (wasReading && !isText(model.mode))) startAtTop();
  });
  read();
  return flush;
}
