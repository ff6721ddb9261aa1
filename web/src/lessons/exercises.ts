import type { Exercise, ExerciseText } from "../lesson/exercise.ts";
import { file } from "./folders.ts";

const definitions = import.meta.glob<Record<string, Exercise>>("./*/exercises.ts", { import: "default" });
const texts = import.meta.glob<Record<string, ExerciseText>>("./*/text/exercises.*.ts", { import: "default" });

/** Exercises with their words in one language, by `lesson.name`. */
export type Bank = ReadonlyMap<string, Exercise & { text: ExerciseText }>;

async function ofLesson(lesson: string, language: string) {
  const [exercises, words] = await Promise.all([
    file(definitions, lesson, "exercises.ts")(),
    file(texts, lesson, `text/exercises.${language}.ts`)(),
  ]);
  return Object.entries(exercises).map(
    ([name, exercise]) => [`${lesson}.${name}`, { ...exercise, text: words[name] as ExerciseText }] as const,
  );
}

export async function loadBank(lessons: readonly string[], language: string): Promise<Bank> {
  return new Map((await Promise.all(lessons.map((lesson) => ofLesson(lesson, language)))).flat());
}

export const exerciseIds = (bank: Bank, lesson: string) => [...bank.keys()].filter((id) => id.startsWith(`${lesson}.`));

/** What a lesson sets unless a lecturer picks others. */
export const ownSet = (bank: Bank, lesson: string) => exerciseIds(bank, lesson).filter((id) => !bank.get(id)?.spare);

/** How many exercises a lesson had when links were of version 3. */
const FIRST_SET = 3;

export interface SetChoice {
  lesson: string;
  /** The lecturer's pick, in place of the lesson's own. */
  exercises?: string[];
  set?: "first";
}

/** The exercises that are set, whether or not they exist. */
export const chosenSet = (bank: Bank, { lesson, exercises, set }: SetChoice) =>
  exercises ?? (set ? exerciseIds(bank, lesson).slice(0, FIRST_SET) : ownSet(bank, lesson));
