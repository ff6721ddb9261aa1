import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { readLink, writeLink } from "../../base/settings/link.ts";
import { MOST_VARIANTS, type Result, resultSchema, writtenGiven } from "../../features/exercises/homework.ts";

// What `cmi.suspend_data` holds. In version 3 the results are one string, since as JSON a whole bank's would not fit.

export interface Attempt {
  variant: number;
  /** Where the student is. */
  settings: RawSettings;
  results: Record<string, Result>;
}

/** SCORM allows 4,096, and a retry adds one. */
const MOST_CHARACTERS = 4095;

const asJson = { at: v.string(), results: v.record(v.string(), resultSchema) };
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("version", [
    v.object({ version: v.literal(1), ...asJson }),
    v.object({ version: v.literal(2), variant: v.number(), ...asJson }),
    v.object({ version: v.literal(3), variant: v.number(), at: v.string(), results: v.string() }),
  ]),
);

const STATES = { o: "open", r: "right", s: "shown", u: "open" } as const;

const tagOf = (id: string) => hash(id).toString(36);

/** `tag:state:tries:misses:credit:answer`. The state `u` is open and unchecked, and the credit is in thousandths. */
function packed(id: string, result: Result, digits: number): string {
  const { state, unchecked, tries, misses = [], credit, given } = result;
  const rounded = given?.map((part) => part.map((value) => Number(value.toPrecision(digits))));
  const share = credit === undefined ? "" : Math.round(1000 * credit);
  const answer = writtenGiven({ ...result, given: rounded });
  return [tagOf(id), unchecked && state === "open" ? "u" : state[0], tries, misses.join(""), share, answer].join(":");
}

function unpacked(results: string, ids: readonly string[]): Attempt["results"] {
  const entries = results.split(" ").flatMap((entry) => {
    const [tag, state, tries, misses, credit, given] = entry.split(":");
    const id = ids.find((one) => tagOf(one) === tag);
    const { success, output } = v.safeParse(resultSchema, {
      state: STATES[state as keyof typeof STATES],
      tries: Number(tries),
      ...(state === "u" && { unchecked: true }),
      ...(misses && { misses: [...misses].map(Number) }),
      ...(credit && { credit: Number(credit) / 1000 }),
      ...(given && { given: given.split(";").map((part) => (part ? part.split(",").map(Number) : [])) }),
    });
    return id && success ? [[id, output]] : [];
  });
  return Object.fromEntries(entries);
}

/** Where it would not fit, the lab's settings go first, and then the answers' later digits. Points are never sent. */
export function writeAttempt({ variant, settings, results }: Attempt): string {
  const { lesson = "", tab = "lab" } = settings;
  const written = (at: RawSettings, digits: number) => {
    const all = Object.entries(results).map(([id, result]) => packed(id, result, digits));
    return JSON.stringify({ version: 3, variant, at: writeLink(at), results: all.join(" ") });
  };
  const whole = written(applyPatch(settings, { points: undefined }), 12);
  const shorter = [12, 6].map((digits) => written({ lesson, tab }, digits));
  return [whole, ...shorter].find(({ length }) => length <= MOST_CHARACTERS) ?? written({ lesson, tab }, 3);
}

/** `ids` are the package's problems. In version 1 the variant was not stored, but followed from the student's id. */
export function readAttempt(suspendData: string, studentId: string, ids: readonly string[]): Attempt | undefined {
  const { success, output: state } = v.safeParse(schema, suspendData);
  if (!success) return undefined;
  const variant = state.version === 1 ? (hash(studentId) % MOST_VARIANTS) + 1 : state.variant;
  const results = state.version === 3 ? unpacked(state.results, ids) : state.results;
  return { variant, settings: readLink(state.at), results };
}
