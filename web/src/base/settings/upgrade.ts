import { applyPatch, type RawSettings } from "./fields.ts";
import { VERSIONS } from "./link.ts";
import { openingOf } from "./resolve.ts";
import { fieldsOf, type LessonRules } from "./rules.ts";

/** In version 1 an opening was all or nothing: any setting of it, or of the data, that was given otherwise ended it. */
function lackedOpening(rules: LessonRules, raw: RawSettings): boolean {
  const [opening, fields] = [openingOf(rules, raw), fieldsOf(rules)];
  const mattered = (name: string) =>
    !["step", "point", "axes"].includes(name) && (name in opening || fields[name]?.scope);
  return (
    Object.keys(opening).length > 0 && Object.keys(raw).some((name) => mattered(name) && raw[name] !== opening[name])
  );
}

/** Settings of any version, as those of the latest that show the same frame. An unknown version stays, to be reported. */
export function upgrade(rules: LessonRules | undefined, raw: RawSettings): RawSettings {
  if (!VERSIONS.some((version) => version === raw.v)) return raw;
  const withoutOpening = raw.v === "1" && rules && lackedOpening(rules, raw);
  const former = Number(raw.v) < 3 ? rules?.formerDefaults?.(raw) : {};
  // Homework that was set by a link stays the same homework, though its lesson now has more exercises.
  const isFirstSet = Number(raw.v) < 4 && raw.tab === "exercises" && raw.exercises === undefined;
  return applyPatch(
    { ...former, ...(isFirstSet && { set: "first" }), ...raw },
    { v: undefined, ...(withoutOpening && { opening: false }) },
  );
}
