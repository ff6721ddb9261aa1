import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { readLink, writeLink } from "../../base/settings/link.ts";
import { type Result, resultSchema } from "../../features/exercises/homework.ts";

// What `cmi.suspend_data` holds.

export interface Attempt {
  variant: number;
  /** Where the student is. */
  settings: RawSettings;
  results: Record<string, Result>;
}

export const MOST_VARIANTS = 999_999;

/** SCORM allows 4,096, and a retry adds one. */
const MOST_CHARACTERS = 4095;

const common = { at: v.string(), results: v.record(v.string(), resultSchema) };
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("version", [
    v.object({ version: v.literal(1), ...common }),
    v.object({ version: v.literal(2), variant: v.number(), ...common }),
  ]),
);

/** Results always fit. If the settings then do not, only the lesson and its tab are kept. Points are never sent. */
export function writeAttempt({ variant, settings, results }: Attempt): string {
  const { lesson = "", tab = "lab" } = settings;
  const written = (at: RawSettings) => JSON.stringify({ version: 2, variant, at: writeLink(at), results });
  const whole = written(applyPatch(settings, { points: undefined }));
  return whole.length <= MOST_CHARACTERS ? whole : written({ lesson, tab });
}

/** In version 1 the variant was not stored, but followed from the student's id. */
export function readAttempt(suspendData: string, studentId: string): Attempt | undefined {
  const { success, output: state } = v.safeParse(schema, suspendData);
  if (!success) return undefined;
  const variant = state.version === 1 ? (hash(studentId) % MOST_VARIANTS) + 1 : state.variant;
  return { variant, settings: readLink(state.at), results: state.results };
}
