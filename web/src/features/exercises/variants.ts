import type { Lab } from "#api/lab.ts";
import { LESSON_IDS } from "../../lessons/index.ts";
import type { NumberFormat } from "../../base/text/number-format.ts";
import { Dice, type Exercise, type ExerciseText, type Numbers, type Solution } from "../../lesson/exercise.ts";

const definitions = import.meta.glob<Record<string, Exercise>>("../lessons/*/exercises.ts", {
  eager: true,
  import: "default",
});
const texts = import.meta.glob<Record<string, ExerciseText>>("../lessons/*/text/exercises.*.ts", {
  eager: true,
  import: "default",
});

/** An exercise is known as `lesson.name`. */
export const exerciseIds = (lesson: string) =>
  Object.keys(definitions[`../lessons/${lesson}/exercises.ts`] ?? {}).map((name) => `${lesson}.${name}`);

export const EXERCISE_IDS = LESSON_IDS.flatMap(exerciseIds);

export function exerciseText(id: string, language: string): ExerciseText {
  const [lesson, name = ""] = id.split(".");
  return texts[`../lessons/${lesson}/text/exercises.${language}.ts`]?.[name] as ExerciseText;
}

/** FNV-1a. Variants depend on it, so it never changes. */
export function hash(text: string): number {
  return (
    [...text].reduce((value, letter) => Math.imul(value ^ (letter.codePointAt(0) as number), 16777619), 2166136261) >>>
    0
  );
}

/** An answer is right within this share of itself, or within the absolute amount if that is more. */
export const TOLERANCE = { relative: 0.01, absolute: 0.001 };

const UNIFORMS_PER_TRY = 24;

export interface Task extends Solution {
  id: string;
  kind: Exercise["kind"];
  numbers: Numbers;
}

/** One student's version of an exercise. Numbers with which a well-known slip would be marked right are drawn again. */
export function taskOf(lab: Lab, id: string, variant: number): Task {
  const [lesson, name = ""] = id.split(".");
  const exercise = definitions[`../lessons/${lesson}/exercises.ts`]?.[name] as Exercise;
  for (let attempt = 0; ; attempt++) {
    const numbers = exercise.pose(
      new Dice(lab.figures.uniforms(hash(`${id} ${variant} ${attempt}`), UNIFORMS_PER_TRY)),
      lab,
    );
    const task = numbers && { id, kind: exercise.kind, numbers, ...exercise.solve(numbers, lab) };
    if (task && Object.values(task.slips).every((slip) => !mark(lab, task, slip).right)) return task;
  }
}

/** `slip` names the well-known mistake that a wrong answer matches, if it matches one. */
export function mark(lab: Lab, { answer, slips, kind }: Task, given: number): { right: boolean; slip?: string } {
  const { relative, absolute } = kind ? { relative: 0, absolute: 0 } : TOLERANCE;
  const match = lab.figures.firstMatch(given, [answer, ...Object.values(slips)], relative, absolute);
  return { right: match === 0, slip: Object.keys(slips)[match - 1] };
}

function writer(format: NumberFormat) {
  return (value: number | readonly number[], between = `${format.between}\\ `) =>
    [value].flat().map(format.tex).join(`${between} `);
}

/** The question as prose, with the variant's numbers in it. */
export function question({ id, numbers }: Task, language: string, format: NumberFormat): string {
  return exerciseText(id, language).ask.replace(/@(\w+)/g, (_, name) => writer(format)(numbers[name] as number));
}

export const workingOf = (task: Task, format: NumberFormat) => task.working(writer(format));
