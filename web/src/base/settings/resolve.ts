import { BUILT_IN_IDS, builtInTraits, CATALOGUE, type DataTraits, type TraitsOf } from "../data/catalogue.ts";
import type { DataRequest } from "../data/view.ts";
import type { Lesson } from "../../lesson/lesson.ts";
import { type CommonSettings, commonFields, dataFields, pageFields } from "./common.ts";
import { applyPatch, type Fields, type Patch, type Problem, parse, pick, type RawSettings } from "./fields.ts";

/** Settings as one lesson reads them. */
export interface Resolved {
  /** With the lesson's data and opening written out. */
  raw: RawSettings;
  /** The same, less any that could not be used. */
  sound: RawSettings;
  settings: CommonSettings;
  data: DataRequest;
  problems: Problem[];
}

const fieldsOf = (lesson: Lesson): Fields => ({ ...commonFields, ...lesson.fields });

/** Data of which nothing is known is given the benefit of the doubt. */
export const fits = (lesson: Lesson, traits?: DataTraits) => !traits || (lesson.accepts?.(traits) ?? true);

export const fittingSets = (lesson: Lesson) => BUILT_IN_IDS.filter((id) => fits(lesson, CATALOGUE[id]));

function openingFor(lesson: Lesson, raw: RawSettings): RawSettings {
  const opening = lesson.openings?.[raw.data as DataRequest["id"]] ?? {};
  const fields = fieldsOf(lesson);
  const matters = (name: string) =>
    !["step", "point", "axes"].includes(name) && (name in opening || fields[name]?.ofData);
  return Object.entries(raw).every(([name, value]) => !matters(name) || value === opening[name]) ? opening : {};
}

export function resolve(lesson: Lesson, given: RawSettings, traitsOf: TraitsOf = builtInTraits): Resolved {
  const fields = fieldsOf(lesson);
  const withData = { data: lesson.defaultData, ...given };
  const raw = { ...openingFor(lesson, withData), ...withData };
  const { values, problems } = parse(fields, raw);
  const settings = values as CommonSettings;
  for (const [name, value] of Object.entries(raw)) if (!Object.hasOwn(fields, name)) problems.push({ name, value });

  let id = settings.data ?? lesson.defaultData;
  if (!fits(lesson, traitsOf(id))) {
    problems.push({ name: "data", value: id, expects: { kind: "labelled" } });
    id = lesson.defaultData;
  }
  const equalScale = lesson.measuresDistance?.(settings) ?? false;
  const fromZero = (features?: number[]) => features?.map((feature) => feature - 1);
  const data = {
    id,
    m: settings.m,
    seed: settings.seed,
    features: fromZero(lesson.oneFeature ? (settings.features?.slice(0, 1) ?? [1]) : settings.features),
    axes: fromZero(settings.axes),
    standardise:
      settings.standardise ?? (equalScale && Boolean(traitsOf(id)?.mixedScales) && settings.features?.length !== 1),
    equalScale,
  };
  const sound = pick(raw, (name) => !problems.some((problem) => problem.name === name));
  return { raw, sound, settings, data, problems };
}

/** The settings after a change. A change of data takes with it whatever was measured in the old data. */
export function change(lesson: Lesson, current: Resolved, patch: Patch): RawSettings {
  const fields = fieldsOf(lesson);
  const { sound } = current;
  const next = applyPatch(sound, patch);
  const newSet = next.data !== sound.data;
  const newUnits =
    next.features !== sound.features || resolve(lesson, next).data.standardise !== current.data.standardise;
  if (!newSet && !newUnits) return next;
  const survives = (name: string) => !newSet && ["points", "features", "axes", "standardise", "point"].includes(name);
  return pick(next, (name) => name in patch || !fields[name]?.ofData || survives(name));
}

export const dataSettings = (raw: RawSettings) => pick(raw, (name) => name in dataFields);
export const pageSettings = (raw: RawSettings) => pick(raw, (name) => name in pageFields);

/** What a lesson is opened with when the reader comes from another: the same data, if it fits. */
export function carryOver(
  lesson: Lesson,
  from: RawSettings,
  remembered: RawSettings = {},
  traitsOf = builtInTraits,
): RawSettings {
  const data = dataSettings(from.data && fits(lesson, traitsOf(from.data)) ? from : remembered);
  const sameData = data.data === remembered.data && data.features === remembered.features;
  const own = pick(
    remembered,
    (name) => !(name in dataFields || name in pageFields) && (sameData || !fieldsOf(lesson)[name]?.ofData),
  );
  return applyPatch({ ...own, ...data, ...pageSettings(from) }, { tab: undefined, stage: undefined, guess: undefined });
}
