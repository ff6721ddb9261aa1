import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import { readNumber } from "../../base/settings/numbers.ts";
import type { Result } from "./homework.ts";
import { creditOf, type Given, isWrongKind, type Key, mark } from "./marking.ts";
import type { Task } from "./task.ts";

// What typing, checking and giving up do to a student's result.

export const UNTRIED: Result = { state: "open", tries: 0 };

/** What stands in each box of each part. */
export type Entries = readonly (readonly string[])[];

/** Why a box cannot be taken. None of these costs a try. */
export interface Objection {
  part: number;
  box: number;
  why: "number" | "count" | "choice" | "probability";
}

function readPart(lab: Lab, key: Key, texts: readonly string[], part: number): number[] | Objection {
  if (texts.every((text) => text.trim() === "")) return [];
  // A box shows no more digits than these, and what it shows must read back the same.
  const numbers = texts.map((text) => Number(readNumber(text).toPrecision(12)));
  const unread = numbers.findIndex(Number.isNaN);
  if (unread >= 0) return { part, box: unread, why: "number" };
  if (!isWrongKind(lab, key, numbers)) return numbers;
  const box = numbers.findIndex((value) => isWrongKind(lab, key, [value]));
  return { part, box, why: key.kind as Objection["why"] };
}

/** A part with an objection counts as blank. */
export function readEntries(lab: Lab, { parts }: Task, entries: Entries) {
  const read = parts.map((key, n) => readPart(lab, key, entries[n] ?? [], n));
  return {
    given: read.map((part) => (Array.isArray(part) ? part : [])),
    objections: read.filter((part): part is Objection => !Array.isArray(part)),
  };
}

/** Before there were parts, every try of an open result was a miss. */
export const triesLeft = (task: Task, { misses, tries, state }: Result, part: number) =>
  task.tries - (misses?.[part] ?? (state === "open" ? tries : 0));

export const isSame = (a: readonly number[] = [], b: readonly number[] = []) => a.join() === b.join();

/** Each part has its own tries, and loses one only for a new answer that is wrong. */
export function checked(lab: Lab, task: Task, before: Result, given: Given): Result {
  const known = before.unchecked ? [] : (before.given ?? []);
  const isNew = (n: number) => !isSame(given[n], known[n]);
  if (!task.parts.some((_, n) => isNew(n))) return before;
  const marks = mark(lab, task.parts, given);
  const misses = marks.map(
    ({ verdict }, n) => task.tries - triesLeft(task, before, n) + Number(verdict === "wrong" && isNew(n)),
  );
  const credit = creditOf(marks);
  const isSettled = marks.every((one, n) => creditOf([one]) === 1 || at(misses, n) >= task.tries);
  const state = credit === 1 ? "right" : isSettled ? "shown" : "open";
  return { state, tries: before.tries + 1, misses, credit, given: given.map((part) => [...part]) };
}

/** Where marks are withheld, an answer is only kept. */
export const saved = (lab: Lab, task: Task, before: Result, given: Given): Result => ({
  ...before,
  unchecked: true,
  credit: creditOf(mark(lab, task.parts, given)),
  given: given.map((part) => [...part]),
});
