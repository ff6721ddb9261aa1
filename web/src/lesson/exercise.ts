import type { Lab } from "#api/lab.ts";
import { at } from "../base/lists.ts";
import type { Plot } from "../plots/plot.ts";

/**
 * The numbers of one variant. In an exercise's text, `@name` stands for one of them: a number, a list, or a list of
 * points. `@name:point` and `@name:matrix` write it as one of those.
 */
export type Numbers = Record<string, number | number[] | number[][]>;

/** A number for each box. */
export type Answer = number | readonly number[];

/** Writes TeX: a number, or a list of them with a sign between. */
export interface Writer {
  (value: Answer, between?: string): string;
  /** In brackets if it is negative. */
  factor(value: number): string;
  point(values: readonly number[]): string;
  matrix(rows: readonly (readonly number[])[]): string;
}

export interface Solution<Slip extends string = string> {
  answer: Answer;
  /** What each well-known slip would give. */
  slips: Partial<Record<Slip, Answer>>;
  /** Lines of TeX. */
  working(n: Writer): string[];
}

/** What an answer looks like. One of another kind is sent back, and costs no try. */
export interface Form {
  /** A count and a choice must be exact. A place is given on the plot. Any other is right within 1%. */
  kind?: "count" | "choice" | "probability" | "place";
  /** A choice is a whole number from 1 to this. */
  choices?: number;
  /** In TeX, the name of each number, where there are several. */
  boxes?: readonly string[];
}

export interface Part<N extends Numbers = Numbers, Slip extends string = string> extends Form {
  /**
   * `earlier` gives the answer to an earlier part. It is the true one, and then the student's own, so that a slip is
   * carried forward. If nothing follows from theirs, the estimators' InputError may pass.
   */
  solve(numbers: N, lab: Lab, earlier: (part: string) => number[]): Solution<Slip>;
}

export interface Exercise<N extends Numbers = Numbers, Slip extends string = string> {
  /** Three unless it is given. With few possible answers there must be fewer. */
  tries?: number;
  /** Set on one that is too easily guessed for the lesson's own set. A lecturer can still pick it. */
  spare?: true;
  /**
   * Draws the numbers, or returns false to draw again. A lecturer's printed variants depend on every draw made here,
   * and on the slips, so once released neither changes: add a new exercise instead.
   */
  pose(dice: Dice, lab: Lab): N | false;
  /** Shown under the question. It must not give the answer away. */
  plot?(numbers: N, lab: Lab): Pick<Plot, "x" | "y" | "equalScale" | "marks">;
  /** In order. Each is worth the same. */
  parts: Record<string, Part<N, Slip>>;
}

export interface ExerciseText {
  title: string;
  ask: string;
  /** What each part asks, where there are several. */
  parts?: Record<string, string>;
  /** What the plot shows, for a reader who cannot see it. */
  plot?: string;
  /** How it is solved, in words and letters. The numbers follow it. */
  method: string;
  hints: Record<string, string>;
}

/** The exercises of a lesson, which must match its text: the same names, and a hint for each slip. */
export type Exercises<T extends Record<string, ExerciseText>> = {
  [Name in keyof T]: Exercise<Numbers, keyof T[Name]["hints"] & string>;
};

export const inParts = <N extends Numbers, Slip extends string>(definition: Exercise<N, Slip>) => definition;

/** An exercise with one part. */
export function exercise<N extends Numbers, Slip extends string>(
  definition: Omit<Exercise<N, Slip>, "parts"> & Part<N, Slip>,
): Exercise<N, Slip> {
  const { tries, spare, pose, plot, ...answer } = definition;
  return { tries, spare, pose, plot, parts: { answer } };
}

/** Small whole numbers from a stream of uniform ones. */
export class Dice {
  #used = 0;

  constructor(private readonly uniforms: ArrayLike<number>) {}

  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    const uniform = this.uniforms[this.#used++];
    if (uniform === undefined) throw new Error("An exercise drew too many numbers.");
    return low + Math.floor(uniform * (high - low + 1));
  }

  several(count: number, low: number, high: number): number[] {
    return Array.from({ length: count }, () => this.whole(low, high));
  }

  /** Different numbers, in random order. */
  different(count: number, low: number, high: number): number[] {
    const pool = Array.from({ length: high - low + 1 }, (_, n) => low + n);
    return Array.from({ length: count }, () => at(pool.splice(this.whole(0, pool.length - 1), 1), 0));
  }
}

/** Two weights that add up to 1. 1 − 0.7 would not be exactly 0.3. */
export const splitInTenths = (tenths: number) => [tenths / 10, (10 - tenths) / 10];

export const rising = (values: readonly number[]) => values.toSorted((a, b) => a - b);
export const allDifferent = (values: readonly number[]) => new Set(values).size === values.length;
export const distances = (points: readonly number[], x: number) => points.map((point) => Math.abs(point - x));

/** Two classes on a line, numbered 1 and 2, as the arguments of a classifier. */
export function twoClasses({ first, second }: { first: number[]; second: number[] }): [number[], number[]] {
  return [
    [...first, ...second],
    [...first.map(() => 1), ...second.map(() => 2)],
  ];
}

/** The first number of a result that is known to have one. */
export const only = (values: ArrayLike<unknown> | undefined): number => Number(Array.from(values ?? []).flat(3)[0]);
