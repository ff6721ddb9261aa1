import * as v from "valibot";
import { parseStored } from "../../../base/stored.ts";

// What Hand in saves. It holds answers and no marks, since those are worked out again from the answers.

const FORMAT = "density-lab-answers";
const VERSION = 1;

export const MOST_NAME_LENGTH = 120;
const MOST_BYTES = 200_000;

const whole = v.pipe(v.number(), v.integer(), v.minValue(1));

const schema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  /** The assignment's title, for the reader of a file that has gone astray, and its seed, by which it is known. */
  title: v.string(),
  seed: whole,
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MOST_NAME_LENGTH)),
  variant: whole,
  /** By the student's own clock. */
  time: v.pipe(v.string(), v.isoTimestamp()),
  /** For every problem of the assignment, the numbers of each part. */
  answers: v.record(v.string(), v.array(v.array(v.pipe(v.number(), v.finite())))),
});

export type HandedIn = Omit<v.InferOutput<typeof schema>, "format" | "version">;

export const writeAnswers = (handed: HandedIn) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...handed })}\n`;

export async function readAnswers(file: Blob): Promise<HandedIn | "damaged" | "foreign" | "later"> {
  // A folder that is dropped comes as a file that cannot be read.
  const text = file.size <= MOST_BYTES ? await file.text().catch(() => undefined) : undefined;
  if (text === undefined) return "foreign";
  const handed = parseStored(schema, text);
  if (handed) return handed;
  const later = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(VERSION + 1)) });
  return parseStored(later, text) ? "later" : text.includes(FORMAT) || text.trim() === "" ? "damaged" : "foreign";
}
