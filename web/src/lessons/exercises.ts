import type { Exercise, ExerciseText } from "../lesson/exercise.ts";
import { LESSON_IDS } from "./index.ts";

const definitions = import.meta.glob<Record<string, Exercise>>("./*/exercises.ts", {
  eager: true,
  import: "default",
});
const texts = import.meta.glob<Record<string, ExerciseText>>("./*/text/exercises.*.ts", {
  eager: true,
  import: "default",
});

/** An exercise is known as `lesson.name`. */
export const exerciseIds = (lesson: string) =>
  Object.keys(definitions[`./${lesson}/exercises.ts`] ?? {}).map((name) => `${lesson}.${name}`);

export const EXERCISE_IDS = LESSON_IDS.flatMap(exerciseIds);

export function exerciseText(id: string, language: string): ExerciseText {
  const [lesson, name = ""] = id.split(".");
  return texts[`./${lesson}/text/exercises.${language}.ts`]?.[name] as ExerciseText;
}

export function exerciseOf(id: string): Exercise {
  const [lesson, name = ""] = id.split(".");
  return definitions[`./${lesson}/exercises.ts`]?.[name] as Exercise;
}
