import type { Tone } from "../plots/marks.ts";
import type { CardText, Lesson, LessonText } from "../lesson/lesson.ts";

// Every folder here with a card.ts is a lesson. Only the cards load with the page.

export interface Card {
  /** The lesson's place in the course. */
  order: number;
  /** SVG paths in a box of 120 × 60, for the first page. */
  sketch: { d: string; tone: Tone; look?: "filled" | "dashed" | "dots" }[];
}

const cards = import.meta.glob<Card>("./*/card.ts", { eager: true, import: "default" });
const cardTexts = import.meta.glob<CardText>("./*/text/card.*.ts", { eager: true, import: "default" });
const lessons = import.meta.glob<Lesson>("./*/lesson.ts", { import: "default" });
const texts = import.meta.glob<LessonText>(["./*/text/*.ts", "!./*/text/*.*.ts"], { import: "default" });

export const card = (id: string) => cards[`./${id}/card.ts`] as Card;
export const cardText = (id: string, language: string) => cardTexts[`./${id}/text/card.${language}.ts`] as CardText;

export const LESSON_IDS = Object.keys(cards)
  .map((path) => path.split("/")[1] as string)
  .sort((a, b) => card(a).order - card(b).order);

export async function loadLesson(id: string, language: string): Promise<{ lesson: Lesson; text: LessonText }> {
  const [lesson, text] = await Promise.all([
    lessons[`./${id}/lesson.ts`]?.(),
    texts[`./${id}/text/${language}.ts`]?.(),
  ]);
  if (!lesson || !text) throw new Error(`The lesson ${id} has no text in ${language}.`);
  return { lesson, text };
}
