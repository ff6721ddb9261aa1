import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import type { Form } from "../../lesson/exercise.ts";

/** An answer is right within this share of itself, or within the absolute amount if that is more. */
export const TOLERANCE = { relative: 0.01, absolute: 0.001 };

/** A place is right within this share of each axis. */
export const PLACE_TOLERANCE = 0.025;

/** A student's numbers for each part. A part that is left blank has none. */
export type Given = readonly (readonly number[])[];

/** What one part of one variant is marked against. */
export interface Key extends Form {
  answer: number[];
  slips: Record<string, number[]>;
  /** For a place: how far off it may be along each axis. */
  within?: number[];
  /** In place of the usual absolute tolerance. */
  absolute?: number;
  isPercent?: boolean;
  /** The answer that follows from a student's own earlier ones, if one does. */
  following?(given: Given): number[] | undefined;
}

export interface Mark {
  /** `carried` is right for the student's own earlier answers, and counts in full. */
  verdict: "right" | "carried" | "wrong" | "blank";
  /** The well-known mistake that a wrong answer matches, if it matches one. */
  slip?: string;
}

export const isExact = ({ kind }: Form) => kind === "count" || kind === "choice";

export function matches(lab: Lab, key: Key, given: readonly number[], wanted: readonly number[] | undefined): boolean {
  const { relative, absolute } =
    isExact(key) || key.within
      ? { relative: 0, absolute: 0 }
      : { ...TOLERANCE, absolute: key.absolute ?? TOLERANCE.absolute };
  const isNear = (value: number, n: number) =>
    Number.isFinite(value) &&
    lab.figures.firstMatch(at(given, n), [value], relative, key.within?.[n] ?? absolute) === 0;
  return wanted?.length === given.length && wanted.every(isNear);
}

const slipOf = (lab: Lab, key: Key, given: readonly number[]) =>
  Object.keys(key.slips).find((name) => matches(lab, key, given, key.slips[name]));

export function mark(lab: Lab, keys: readonly Key[], given: Given): Mark[] {
  return keys.map((key, n) => {
    const own = given[n] ?? [];
    if (own.length === 0) return { verdict: "blank" };
    if (matches(lab, key, own, key.answer)) return { verdict: "right" };
    if (matches(lab, key, own, key.following?.(given))) return { verdict: "carried" };
    return { verdict: "wrong", slip: slipOf(lab, key, own) };
  });
}

/** From 0 to 1. */
export const creditOf = (marks: readonly Mark[]) =>
  marks.filter(({ verdict }) => verdict === "right" || verdict === "carried").length / marks.length;

/** Whether these numbers could not answer such a question at all. A well-known slip is a real try, wherever it leads. */
export function isWrongKind(lab: Lab, key: Key, given: readonly number[]): boolean {
  const { kind, choices = Infinity } = key;
  if (kind === "count") return given.some((value) => !Number.isInteger(value) || value < 0);
  if (kind === "choice") return given.some((value) => !Number.isInteger(value) || value < 1 || value > choices);
  return kind === "probability" && given.some((value) => value < 0 || value > 1) && !slipOf(lab, key, given);
}
