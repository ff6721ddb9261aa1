import { isOwn, type OwnId } from "../base/data/catalogue.ts";
import type { Dataset } from "../base/data/dataset.ts";
import { isLate, loadLateSet } from "../base/data/late-sets.ts";
import type { Thumbnails } from "../base/data/view.ts";
import type { Document } from "../base/document/document.ts";
import { allInOrder, downloading } from "../base/loader.ts";
import { lookFields } from "../base/settings/common.ts";
import { parse, type RawSettings } from "../base/settings/fields.ts";
import type { Resolved } from "../base/settings/resolve.ts";
import type { DataFault } from "../base/text/explain.ts";
import { loadLanguage, preferredLanguage } from "../base/text/index.ts";
import type { Channel } from "../engine/engine.ts";
import type { Sheet } from "../features/exercises/sheet.ts";
import type { DataStore } from "../features/own-data/store.ts";
import type { Lesson, LessonText } from "../lesson/lesson.ts";
import type { Glossary } from "../lesson/vocabulary.ts";
import { lessonOf } from "../lessons/folders.ts";
import { loadGlossary } from "../lessons/glossary.ts";
import { loadChapter, loadLesson } from "../lessons/index.ts";
import { type Mode, modeOf } from "./state.ts";

// What a lab must have at hand before it can show some settings.

export interface Needs {
  lang: string;
  lesson?: string;
  mode?: Mode;
  /** The built-in data, if it does not come with the engine. */
  lateSet?: string;
  own?: OwnId;
  points?: string;
}

export interface LessonParts {
  lesson: Lesson;
  text: LessonText;
  /** A chapter does not wait for the engine, which draws these. */
  thumbnails?: Thumbnails;
  chapter?: Document;
  sheet?: Sheet;
  lateSet?: Dataset;
  dataFault?: DataFault;
}

export interface Parts {
  glossary?: Glossary;
  lesson?: LessonParts;
}

export function needsOf(raw: RawSettings, resolved?: Resolved): Needs {
  const lang = parse(lookFields, raw).values.lang ?? preferredLanguage();
  const mode = modeOf(raw);
  if (mode === "glossary" || mode === "notes") return { lang, mode };
  if (!resolved) return { lang };
  if (mode === "read") return { lang, mode, lesson: raw.lesson };
  const { data, points } = resolved.settings;
  const { id } = resolved.data;
  return {
    lang,
    lesson: raw.lesson,
    mode,
    lateSet: isLate(id) ? id : undefined,
    ...(isOwn(data) && { own: data, points }),
  };
}

export const differOnlyInLanguage = (a: Needs, b: Needs) =>
  JSON.stringify({ ...a, lang: b.lang }) === JSON.stringify(b);

interface Sources {
  channel: Channel;
  store: DataStore;
  loadView(mode: Mode): Promise<void>;
}

/** Brings own data into the store, from the browser or else from the link. */
async function loadOwnData({ own, points }: Needs, store: DataStore): Promise<DataFault | undefined> {
  if (!own || (await store.fetch(own)) || points === undefined) return undefined;
  const dataset = (await downloading("data", import("../features/share/link-data.ts"))).unpackPoints(points, own);
  if (!dataset) return (text) => text.share.damaged;
  store.hold(own, dataset, "link");
  void store.save(own);
}

async function readChapter(id: string, lang: string): Promise<Document> {
  const [source, { readDocument }] = await Promise.all([loadChapter(id, lang), import("../base/document/read.ts")]);
  return readDocument(source);
}

async function loadLessonParts(id: string, needs: Needs, { channel, store }: Sources): Promise<LessonParts> {
  const { lang, mode } = needs;
  // The engine is first, because a lesson's code cannot load without the engine's.
  const [thumbnails, lesson, chapter, sheet, lateSet, dataFault] = await allInOrder([
    mode === "read" ? undefined : channel.ready(),
    downloading("lesson", loadLesson(id, lang)),
    mode === "read" || mode === "question" ? downloading("lesson", readChapter(lessonOf(id), lang)) : undefined,
    mode === "exercises" ? loadSheet(lang) : undefined,
    needs.lateSet ? downloading("data", loadLateSet(needs.lateSet)) : undefined,
    loadOwnData(needs, store),
  ]);
  return { ...lesson, thumbnails, chapter, sheet, lateSet, dataFault };
}

const loadSheet = async (lang: string) =>
  (await downloading("exercises", import("../features/exercises/sheet.ts"))).loadSheet(lang);

/** The first page has no parts but its language. */
export async function loadParts(needs: Needs, sources: Sources): Promise<Parts> {
  const { lang, mode, lesson: id } = needs;
  const [, lesson, glossary] = await allInOrder([
    downloading("language", loadLanguage(lang)),
    id ? loadLessonParts(id, needs, sources) : undefined,
    // A chapter lists its own symbols. Hints fetch the rest when one is first wanted.
    mode === "glossary" || mode === "read"
      ? downloading("lesson", loadGlossary(lang, id ? [lessonOf(id)] : undefined))
      : undefined,
    mode && downloading("lesson", sources.loadView(mode)),
  ]);
  return { lesson, glossary };
}
