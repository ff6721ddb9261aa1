import type { LessonRules, Rules, Stage } from "../base/settings/rules.ts";
import type { Card, CardText } from "../lesson/card.ts";
import type { Lesson, LessonText } from "../lesson/lesson.ts";
import { file, idOf, lessonOf } from "./folders.ts";

// Every folder here with a card.ts is a lesson. Its card and the rules of its settings load with the page.
// A folder in its `figures` is an illustration: a small lab for one idea, known as `lesson.name`.

const cards = import.meta.glob<Card>("./*/card.ts", { eager: true, import: "default" });
const cardTexts = import.meta.glob<CardText>("./*/text/card.*.ts", { eager: true, import: "default" });
const rules = import.meta.glob<Rules>(["./*/settings.ts", "./*/figures/*/settings.ts"], {
  eager: true,
  import: "default",
});
const stages = import.meta.glob<Stage[]>("./*/chapter.en.md", { eager: true, query: "?stages", import: "default" });
const lessons = import.meta.glob<Lesson>("./*/lesson.ts", { import: "default" });
const computations = import.meta.glob("./*/compute.ts");
const texts = import.meta.glob<LessonText>(["./*/text/*.ts", "!./*/text/*.*.ts"], { import: "default" });
const chapters = import.meta.glob<string>("./*/chapter.*.md", { query: "?chapter", import: "default" });

export const card = (id: string) => file(cards, id, "card.ts");
export const cardText = (id: string, language: string) => file(cardTexts, id, `text/card.${language}.ts`);

export const LESSON_IDS = Object.keys(cards)
  .map(idOf)
  .sort((a, b) => card(a).order - card(b).order);

const allRules = new Map<string | undefined, LessonRules>(
  Object.entries(rules).map(([path, own]) => [
    idOf(path),
    { ...own, stages: stages[path.replace("settings.ts", "chapter.en.md")] ?? [] },
  ]),
);

export const ILLUSTRATION_IDS = Object.keys(rules)
  .map(idOf)
  .filter((id) => !LESSON_IDS.includes(id));

/** Nothing if there is no such lesson. */
export const rulesOf = (id: string | undefined) => allRules.get(id);

export async function loadLesson(id: string, language: string): Promise<{ lesson: Lesson; text: LessonText }> {
  // The worker will import the computations too, but it is here that a failed download can be reported.
  const isLesson = lessonOf(id) === id;
  const [files] = isLesson
    ? [{ lessons, texts }]
    : await Promise.all([import("./illustrations.ts"), import("./illustration-computations.ts")]);
  const [lesson, text] = await Promise.all([
    file(files.lessons, id, "lesson.ts")(),
    file(files.texts, id, `text/${language}.ts`)(),
    isLesson && file(computations, id, "compute.ts")(),
  ]);
  return { lesson, text };
}

/** Its Markdown, with the C++ that it quotes. */
export const loadChapter = (id: string, language: string) => file(chapters, id, `chapter.${language}.md`)();
