import { AWAITED, builtInTraits, isOwn, type TraitsOf } from "../base/data/catalogue.ts";
import { change } from "../base/settings/change.ts";
import { commonFields, dataFields, dataSettings, pageFields, pageSettings } from "../base/settings/common.ts";
import { applyPatch, type Patch, parse, pick, type RawSettings } from "../base/settings/fields.ts";
import { fits } from "../base/settings/rules.ts";
import { upgrade } from "../base/settings/upgrade.ts";
import { rulesOf } from "../lessons/index.ts";

// Where a lab is, as a value, and the one pure function that moves it.

/** What is no part of a link, but belongs to its entry in the browser's history. */
export interface Memory {
  /** The data that the reader last chose, which follows them to every lesson that it fits. An example's does not. */
  chosenData: RawSettings;
  /** The settings with own data that an example, or a lesson that cannot use that data, has put aside. */
  setAside?: RawSettings;
}

export interface State extends Memory {
  settings: RawSettings;
  /** The settings that each lesson last had, outside its guided path. */
  left: Readonly<Record<string, RawSettings>>;
}

export type Mode = "lab" | "guide" | "exercises";

export type LabEvent =
  /** All the settings, from a link, a saved page or an element's attributes. */
  | { type: "open"; settings: RawSettings; memory?: Memory & Partial<Pick<State, "left">> }
  | { type: "change"; patch: Patch }
  /** A change that Back should undo, such as the mend of a collapse. */
  | { type: "mend"; patch: Patch }
  /** To another lesson, with the reader's data if it fits. No lesson means the first page. */
  | { type: "visit"; lesson?: string }
  /** These settings alone, in this lesson or in another. */
  | { type: "example"; settings: Patch; lesson?: string }
  | { type: "mode"; mode: Mode }
  /** To a copy of the points on screen, for which a start or a width still holds. */
  | { type: "copy"; data: string | undefined }
  /** Back to what was set aside. */
  | { type: "resume" };

export const INITIAL: State = { settings: {}, chosenData: {}, left: {} };

/** Whether it leads to a new place, which gets an entry in the browser's history. */
export const isMove = (event: LabEvent) => event.type !== "change" || "data" in event.patch;

export function modeOf(settings: RawSettings): Mode {
  const { tab, stage } = parse({ tab: commonFields.tab, stage: commonFields.stage }, settings).values;
  return tab === "exercises" ? "exercises" : stage ? "guide" : "lab";
}

const FREE_PLAY = { tab: undefined, stage: undefined, guess: undefined };

/** Less the settings of the page, and of the way of study. */
const labSettings = (raw: RawSettings) => pick(raw, (name) => !(name in pageFields || name in FREE_PLAY));

/** Nothing if they name own data that has since been deleted. */
function ifAtHand(raw: RawSettings | undefined, traitsOf: TraitsOf): RawSettings | undefined {
  return isOwn(raw?.data) && raw.data !== AWAITED && !traitsOf(raw.data) ? undefined : raw;
}

export const setAsideOf = ({ setAside }: State, traitsOf: TraitsOf) => ifAtHand(setAside, traitsOf);

/** Goes to these settings of a lab. Those of the page stay, and own data that is left behind is put aside. */
function moved(state: State, lab: RawSettings, traitsOf: TraitsOf): State {
  const { settings } = state;
  const leavesOwn = isOwn(settings.data) && traitsOf(settings.data);
  return {
    ...state,
    settings: { ...lab, ...pageSettings(settings) },
    setAside: leavesOwn ? labSettings(settings) : setAsideOf(state, traitsOf),
  };
}

function visited(state: State, lesson: string | undefined, traitsOf: TraitsOf): State {
  const rules = rulesOf(lesson);
  if (!lesson || !rules) return moved(state, {}, traitsOf);
  const chosen = dataSettings(setAsideOf(state, traitsOf) ?? ifAtHand(state.chosenData, traitsOf) ?? {});
  const data = chosen.data && fits(rules, traitsOf(chosen.data)) ? chosen : undefined;
  const left = ifAtHand(state.left[lesson], traitsOf);
  const allOfData = Object.fromEntries(Object.keys(dataFields).map((name) => [name, data?.[name]]));
  const lab = left && data ? change(rules, left, allOfData, traitsOf) : (left ?? data);
  return moved(state, { ...lab, lesson }, traitsOf);
}

function changed(state: State, patch: Patch, traitsOf: TraitsOf): State {
  const rules = rulesOf(state.settings.lesson);
  const settings = rules ? change(rules, state.settings, patch, traitsOf) : applyPatch(state.settings, patch);
  const choosesData = Object.keys(patch).some((name) => name in dataFields);
  return {
    ...state,
    settings,
    chosenData: choosesData ? dataSettings(settings) : state.chosenData,
    setAside: "data" in patch ? undefined : state.setAside,
  };
}

function inMode(state: State, mode: Mode, traitsOf: TraitsOf): State {
  const { lesson = "" } = state.settings;
  const now = modeOf(state.settings);
  if (mode === now) return state;
  if (mode === "guide") return apply(state, { type: "example", settings: { stage: 1 } }, traitsOf);
  const setAside = setAsideOf(state, traitsOf);
  const beforeGuide = now === "guide" ? ifAtHand(state.left[lesson], traitsOf) : undefined;
  const back = setAside?.lesson === lesson ? setAside : beforeGuide;
  const tab = mode === "lab" ? undefined : mode;
  return changed(back ? moved(state, back, traitsOf) : state, { ...FREE_PLAY, tab }, traitsOf);
}

function apply(state: State, event: LabEvent, traitsOf: TraitsOf): State {
  switch (event.type) {
    case "open": {
      const settings = upgrade(rulesOf(event.settings.lesson), event.settings);
      const chosenData = settings.data && modeOf(settings) !== "guide" ? dataSettings(settings) : state.chosenData;
      return { settings, chosenData, left: state.left, ...event.memory };
    }
    case "change":
    case "mend":
      return changed(state, event.patch, traitsOf);
    case "visit":
      return visited(state, event.lesson, traitsOf);
    case "example":
      return moved(
        state,
        applyPatch({}, { lesson: event.lesson ?? state.settings.lesson, ...event.settings }),
        traitsOf,
      );
    case "mode":
      return inMode(state, event.mode, traitsOf);
    case "copy": {
      const ofOldPoints = {
        points: undefined,
        features: undefined,
        axes: undefined,
        without: undefined,
        standardise: undefined,
      };
      const written = changed(state, {}, traitsOf).settings;
      return { ...state, settings: applyPatch(written, { ...ofOldPoints, data: event.data }) };
    }
    case "resume":
      return moved(state, setAsideOf(state, traitsOf) ?? state.settings, traitsOf);
  }
}

/** The state after an event. `traitsOf` says what is known of each data set. */
export function next(before: State, event: LabEvent, traitsOf: TraitsOf = builtInTraits): State {
  const state = apply(before, event, traitsOf);
  const { settings } = state;
  const { lesson } = settings;
  const usesOwn = isOwn(settings.data);
  const setAside = usesOwn ? undefined : state.setAside;
  const remembers = lesson !== undefined && modeOf(settings) !== "guide" && setAside?.lesson !== lesson;
  return {
    settings,
    setAside,
    chosenData: usesOwn ? dataSettings(settings) : state.chosenData,
    left: remembers ? { ...state.left, [lesson]: labSettings(settings) } : state.left,
  };
}
