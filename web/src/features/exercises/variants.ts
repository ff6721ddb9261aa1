import type { Lab } from "#api/lab.ts";
import { hash } from "../../base/hash.ts";
import type { NumberFormat } from "../../base/text/number-format.ts";
import { Dice, type Exercise, type Numbers, type Solution } from "../../lesson/exercise.ts";
import { exerciseOf, exerciseText } from "../../lessons/exercises.ts";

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
  const exercise = exerciseOf(id);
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
  return exerciseText(id, language).ask.replace(/@(\w+)/g, (_, name) => writer(format)(numbers[name] ?? []));
}

export const workingOf = (task: Task, format: NumberFormat) => task.working(writer(format));
