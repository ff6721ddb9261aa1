import { isOwn, type OwnId } from "../base/data/catalogue.ts";
import type { Dataset } from "../base/data/dataset.ts";
import { hasTestSet, loadTestSet } from "../base/data/test-sets.ts";
import type { Thumbnails } from "../base/data/view.ts";
import { downloading } from "../base/loader.ts";
import { lookFields } from "../base/settings/common.ts";
import { parse, type RawSettings } from "../base/settings/fields.ts";
import type { Resolved } from "../base/settings/resolve.ts";
import type { DataFault } from "../base/text/explain.ts";
import { loadLanguage, preferredLanguage } from "../base/text/index.ts";
import type { Channel } from "../engine/engine.ts";
import type { Sheet } from "../features/exercises/sheet.ts";
import type { DataStore } from "../features/own-data/store.ts";
import type { GuidedStage } from "../lesson/guide.ts";
import type { Lesson, LessonText } from "../lesson/lesson.ts";
import { loadLesson, loadStages } from "../lessons/index.ts";
import { type Mode, modeOf } from "./state.ts";

// What a lab must have at hand before it can show some settings.

export interface Needs {
  lang: string;
  lesson?: string;
  mode?: Mode;
  /** The built-in data, if it has a test set. */
  testSet?: string;
  own?: OwnId;
  points?: string;
}

export interface LessonParts {
  lesson: Lesson;
  text: LessonText;
  thumbnails: Thumbnails;
  stages?: GuidedStage[];
  sheet?: Sheet;
  testSet?: Dataset;
  dataFault?: DataFault;
}

export function needsOf(raw: RawSettings, resolved?: Resolved): Needs {
  const lang = parse(lookFields, raw).values.lang ?? preferredLanguage();
  if (!resolved) return { lang };
  const { data, points } = resolved.settings;
  const { id } = resolved.data;
  return {
    lang,
    lesson: raw.lesson,
    mode: modeOf(raw),
    testSet: hasTestSet(id) ? id : undefined,
    ...(isOwn(data) && { own: data, points }),
  };
}

export const differOnlyInLanguage = (a: Needs, b: Needs) =>
  JSON.stringify({ ...a, lang: b.lang }) === JSON.stringify(b);

interface Sources {
  channel: Channel;
  store: DataStore;
  loadView(): Promise<void>;
}

/** Brings own data into the store, from the browser or else from the link. */
async function loadOwnData({ own, points }: Needs, store: DataStore): Promise<DataFault | undefined> {
  if (!own || (await store.fetch(own)) || points === undefined) return undefined;
  const dataset = (await downloading("data", import("../features/share/link-data.ts"))).unpackPoints(points, own);
  if (!dataset) return (text) => text.share.damaged;
  store.hold(own, dataset, "link");
  void store.save(own);
}

async function loadLessonParts(id: string, needs: Needs, { channel, store, loadView }: Sources): Promise<LessonParts> {
  const { lang, mode } = needs;
  const [lesson, thumbnails, stages, sheet, testSet, dataFault] = await Promise.all([
    downloading("lesson", loadLesson(id, lang)),
    channel.ready(),
    mode === "guide" ? downloading("lesson", loadStages(id, lang)) : undefined,
    mode === "exercises"
      ? downloading("exercises", import("../features/exercises/sheet.ts")).then(({ loadSheet }) => loadSheet())
      : undefined,
    needs.testSet ? downloading("data", loadTestSet(needs.testSet)) : undefined,
    loadOwnData(needs, store),
    downloading("lesson", loadView()),
  ]);
  return { ...lesson, thumbnails, stages, sheet, testSet, dataFault };
}

/** The first page has no parts but its language. */
export async function loadParts(needs: Needs, sources: Sources): Promise<LessonParts | undefined> {
  const language = downloading("language", loadLanguage(needs.lang));
  const lesson = needs.lesson ? loadLessonParts(needs.lesson, needs, sources) : undefined;
  // The language is waited for even if the lesson fails, so that it is there to say so.
  await Promise.allSettled([language, lesson]);
  await language;
  return lesson;
}
