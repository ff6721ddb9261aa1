import * as v from "valibot";
import { parseStored, tryStorage } from "../../../base/stored.ts";
import { drawVariant } from "../homework.ts";

// Version 1 has an item in localStorage for each assignment, by its seed.

const schema = v.object({ variant: v.pipe(v.number(), v.integer(), v.minValue(1)), name: v.string() });

/** Who is doing an assignment in this browser. */
export type Student = v.InferOutput<typeof schema>;

const keyOf = (seed: number) => `density-lab-assignment ${seed}`;

/** Where storage is refused, these last as long as the page. */
const inMemory = new Map<number, Student>();

export function setStudent(seed: number, student: Student, persistent: boolean): Student {
  inMemory.set(seed, student);
  const save = () => localStorage.setItem(keyOf(seed), JSON.stringify({ version: 1, ...student }));
  if (persistent && tryStorage(save)) inMemory.delete(seed);
  return student;
}

function stored(seed: number): Student | undefined {
  try {
    return parseStored(schema, localStorage.getItem(keyOf(seed)));
  } catch {
    return undefined;
  }
}

/** The variant is drawn when the assignment is first opened, so that a class does not all get the same. */
export function studentOf(seed: number, persistent: boolean): Student {
  const known = inMemory.get(seed) ?? (persistent ? stored(seed) : undefined);
  return known ?? setStudent(seed, { variant: drawVariant(), name: "" }, persistent);
}
