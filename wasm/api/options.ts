import * as v from "valibot";
import { InputError } from "./errors.ts";
import { isList } from "./points.ts";

// These schemas check names, types and shapes. Ranges are the business of the C++, which native callers use too.

export const real = v.pipe(v.number("must be a number"), v.finite("must be finite"));

export const whole = v.pipe(
  real,
  v.integer("must be a whole number"),
  v.check((value) => Math.abs(value) <= 1e9, "must not exceed 1,000,000,000"),
);

export const flag = v.boolean("must be true or false");

export const seed = v.optional(
  v.pipe(real, v.safeInteger("must be a whole number"), v.minValue(0, "must not be negative")),
  1,
);
export const delta = v.optional(real, 1e-6);
export const mostPoints = v.optional(v.pipe(whole, v.minValue(1, "must be at least 1")), 1e9);
export const maxIterations = v.optional(whole, 10_000);

export function listOf<T extends v.GenericSchema>(item: T) {
  return v.pipe(
    v.custom<ArrayLike<unknown>>(isList, "must be a list"),
    v.transform((list) => Array.from(list)),
    v.array(item),
  );
}

export const matrix = v.pipe(
  listOf(listOf(real)),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "must have rows of one length"),
);

export function oneOf<const T extends readonly string[]>(names: T) {
  return v.picklist(names, `must be one of ${names.join(", ")}`);
}

export function named<T extends v.ObjectEntries>(entries: T) {
  return v.strictObject(entries, ({ expected, path }) => {
    if (expected === "never") return `is unknown; the names are ${Object.keys(entries).join(", ")}`;
    return path ? "is required" : "must be an object";
  });
}

export function refuseOption(name: string, complaint: string): never {
  throw new InputError("bad-option", `${name} ${complaint}.`, name);
}

export function parseOptions<T extends v.GenericSchema>(schema: T, options: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, options ?? {}, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuseOption(v.getDotPath(issue) ?? "options", issue.message);
}

/** The number of clusters or components, which a start fixes. */
export function requireAgreement(k: number | string | undefined, means: readonly unknown[]): void {
  if (k !== undefined && k !== means.length) refuseOption("k", `is ${k}, but the start has ${means.length} means`);
}
