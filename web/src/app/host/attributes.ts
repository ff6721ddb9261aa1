import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import type { Session } from "../model.ts";
import { LANGUAGES } from "../../base/text/index.ts";

/** These say how to read data that the page supplies. They are not settings, so no link can carry one. */
export const READ_ATTRIBUTES = ["decimal", "encoding", "sheet", "header", "separator", "total"];
const SOURCE_ATTRIBUTES = ["src", "columns", "label", "classes", "frame", ...READ_ATTRIBUTES];

/** Attributes that any element may have, or that a framework adds. */
const NOT_OURS =
  /^(id|class|style|title|hidden|inert|slot|part|role|dir|tabindex|translate|draggable|contenteditable|(data-|aria-|on|_|ng-).*)$/;

function settingsOf(element: Element): RawSettings {
  const ours = [...element.attributes].filter(({ name }) => !NOT_OURS.test(name) && !SOURCE_ATTRIBUTES.includes(name));
  const raw: RawSettings = Object.fromEntries(ours.map(({ name, value }) => [name, value]));
  // In HTML it is a full language tag, and may be one that we do not have.
  const lang = raw.lang?.split("-")[0]?.toLowerCase();
  return applyPatch(raw, { lang: lang && LANGUAGES.includes(lang) ? lang : undefined });
}

/** Keeps a session in step with an element's attributes and with the data inside it. */
export class Attributes {
  #applied: RawSettings = {};
  #source = "";
  /** The id of the data that the page supplies. */
  #data?: string;
  #loading?: AbortController;
  readonly #observer = new MutationObserver(() => this.sync());

  constructor(
    private readonly element: HTMLElement,
    private readonly session: Session,
  ) {}

  watch(): void {
    this.#observer.observe(this.element, { attributes: true, childList: true, characterData: true, subtree: true });
    this.sync();
  }

  stop(): void {
    this.#observer.disconnect();
    if (this.#loading) this.#source = "";
    this.#loading?.abort();
    this.#loading = undefined;
  }

  /** Applies what has changed since last time, and leaves the rest as the reader has it. */
  sync(): void {
    const { element, session } = this;
    const [before, now] = [this.#applied, settingsOf(element)];
    const changed = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
    const supplied = element.hasAttribute("src") || element.textContent.trim() !== "";
    const source = supplied
      ? JSON.stringify([element.textContent, SOURCE_ATTRIBUTES.map((name) => element.getAttribute(name))])
      : "";
    const newSource = source !== this.#source;
    [this.#applied, this.#source] = [now, source];

    if (newSource) this.#loading?.abort();
    if (newSource && supplied) void this.#load();
    else if (newSource || changed.includes("lesson"))
      session.open(supplied ? applyPatch(now, { data: this.#data }) : now);
    else if (changed.length > 0) session.change(Object.fromEntries(changed.map((name) => [name, now[name]])));
  }

  async #load(): Promise<void> {
    const loading = new AbortController();
    this.#loading = loading;
    this.session.awaitData(this.#applied);
    this.#data = this.session.raw.data;
    const { suppliedData } = await import("./supplied-data.ts");
    const found = await suppliedData(this.element, loading.signal);
    if (loading.signal.aborted) return;
    this.#loading = undefined;
    if (typeof found === "function") this.session.lackData(found);
    else this.session.openWith(this.session.raw, found);
    this.#data = this.session.raw.data;
  }
}
