import type { Document } from "../../../base/document/document.ts";
import { pageSettings } from "../../../base/settings/common.ts";
import type { RawSettings } from "../../../base/settings/fields.ts";
import { writeLink } from "../../../base/settings/link.ts";
import type { Link, TextContext } from "../../../features/document/context.ts";
import { lessonOf } from "../../../lessons/folders.ts";
import { card } from "../../../lessons/index.ts";
import type { Screen, Shell } from "../screen.ts";

/** Where a document is read. */
interface Home {
  /** None if there is no page on which its sections can be gone to. */
  settings?: RawSettings;
  isHere: boolean;
  prefix: string;
}

const contexts = new WeakMap<Document, { key: string; context: TextContext }>();

function contextFor({ model, language, shows, reveal, ownsPage }: Shell, document: Document, home: Home): TextContext {
  const hrefOf = (settings: RawSettings) =>
    ownsPage ? `#${writeLink({ ...pageSettings(model.state.settings), ...settings })}` : undefined;
  function linkToPage(settings: RawSettings): Link | undefined {
    if (!shows(lessonOf(settings.lesson ?? "") === home.settings?.lesson ? "modes" : "nav")) return undefined;
    const follow = () => {
      model.dispatch({ type: "example", lesson: settings.lesson, settings });
      if (!settings.section) reveal("top");
    };
    return { href: hrefOf(settings), follow };
  }
  function linkTo(section: string): Link | undefined {
    if (!home.settings) return undefined;
    const settings = { ...home.settings, section };
    if (!home.isHere) return linkToPage(settings);
    return { href: hrefOf(settings), follow: () => model.dispatch({ type: "jump", section }) };
  }
  return { language, document, prefix: home.prefix, linkTo, linkToPage };
}

/** The same object for as long as nothing in it changes, so that the text is not typeset again. */
function keptContext(shell: Shell, document: Document, home: Home): TextContext {
  const key = JSON.stringify([shell.language.code, pageSettings(shell.model.state.settings), home]);
  const known = contexts.get(document);
  const context = known?.key === key ? known.context : contextFor(shell, document, home);
  contexts.set(document, { key, context });
  return context;
}

export function textContext(screen: Screen, chapter: Document): TextContext {
  const lesson = lessonOf(screen.lesson.id);
  const isHere = screen.lesson.settings.tab === "read";
  return keptContext(screen, chapter, { settings: { lesson, tab: "read" }, isHere, prefix: `${card(lesson).order}.` });
}

/** `note` is given where the document is being read, and not written or presented. */
export const noteContext = (shell: Shell, document: Document, note: string | undefined) =>
  keptContext(shell, document, {
    settings: note ? { tab: "notes", note, view: "read" } : undefined,
    isHere: true,
    prefix: "",
  });
