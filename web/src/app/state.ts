import { AWAITED, builtInTraits, EXAMPLE, isOwn, type TraitsOf } from "../base/data/catalogue.ts";
import { change } from "../base/settings/change.ts";
import {
  type CommonSettings,
  commonFields,
  dataFields,
  dataSettings,
  labSettings,
  pageFields,
  pageSettings,
} from "../base/settings/common.ts";
import { applyPatch, type Patch, parse, type RawSettings } from "../base/settings/fields.ts";
import { fits } from "../base/settings/rules.ts";
import { upgrade } from "../base/settings/upgrade.ts";
import { lessonOf } from "../lessons/folders.ts";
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
  /** The settings that each lesson last had, while it was not borrowed. */
  left: Readonly<Record<string, RawSettings>>;
}

export type Tab = CommonSettings["tab"];

/** A `question` is the lab with one of its chapter's predictions. Only a link leads there. */
export type Mode = Tab | "question";

export type LabEvent =
  /** All the settings, from a link, a saved page or an element's attributes. */
  | { type: "open"; settings: RawSettings; memory?: Memory & Partial<Pick<State, "left">> }
  | { type: "change"; patch: Patch }
  /** A change that Back should undo, such as the mend of a collapse. */
  | { type: "mend"; patch: Patch }
  /** To another lesson, with the reader's data if it fits. No lesson means the first page. */
  | { type: "visit"; lesson?: string; tab?: Tab; section?: string }
  /** These settings alone, in this lesson or in another. */
  | { type: "example"; settings: Patch; lesson?: string }
  | { type: "tab"; tab: Tab; section?: string }
  /** To a document of the notes, or with no `note` to the page's own, or else the latest. */
  | { type: "notes"; note?: string; view?: CommonSettings["view"]; section?: string; slide?: number }
  /** Within a chapter: by a link, which Back undoes, or by reading on. */
  | { type: "jump" | "scroll"; section?: string }
  /** To a copy of the points on screen, for which a start or a width still holds. */
  | { type: "copy"; data: string | undefined }
  /** Back to what was set aside. */
  | { type: "resume" };

export const INITIAL: State = { settings: {}, chosenData: {}, left: {} };

/** Whether it leads to a new place, which gets an entry in the browser's history. */
export const isMove = (event: LabEvent) => (event.type === "change" ? "data" in event.patch : event.type !== "scroll");

export function modeOf(settings: RawSettings): Mode {
  const { tab, stage } = parse({ tab: commonFields.tab, stage: commonFields.stage }, settings).values;
  return tab === "lab" && stage ? "question" : tab;
}

/** Whether it is a long text, which finds the reader's place in it by itself. */
export const isText = (mode: Mode) => mode === "read" || mode === "notes";

/** Whether the lab is only lent to a question or to a worked example, and is not as the reader has made it. */
const isBorrowed = (settings: RawSettings) => modeOf(settings) === "question" || settings.data === EXAMPLE;

const FREE_PLAY = { tab: undefined, section: undefined, stage: undefined, guess: undefined };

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
  const data = chosen.data && chosen.data !== EXAMPLE && fits(rules, traitsOf(chosen.data)) ? chosen : undefined;
  const left = ifAtHand(state.left[lesson], traitsOf);
  const allOfData = Object.fromEntries(Object.keys(dataFields).map((name) => [name, data?.[name]]));
  const lab = left && data ? change(rules, left, allOfData, traitsOf) : (left ?? data);
  return moved(state, { ...lab, lesson }, traitsOf);
}

function changed(state: State, patch: Patch, traitsOf: TraitsOf): State {
  const rules = rulesOf(state.settings.lesson);
  // A chapter shows none of the lab's settings, so its address need not spell them out.
  const leavesLabAlone = modeOf(state.settings) === "read" && Object.keys(patch).every((name) => name in pageFields);
  const settings =
    rules && !leavesLabAlone ? change(rules, state.settings, patch, traitsOf) : applyPatch(state.settings, patch);
  const choosesData = Object.keys(patch).some((name) => name in dataFields);
  return {
    ...state,
    settings,
    chosenData: choosesData ? dataSettings(settings) : state.chosenData,
    setAside: "data" in patch ? undefined : state.setAside,
  };
}

/** The lab is the tab that needs no naming. */
function withPlace(state: State, tab: Tab = "lab", section?: string): State {
  return {
    ...state,
    settings: applyPatch(state.settings, { ...FREE_PLAY, tab: tab === "lab" ? undefined : tab, section }),
  };
}

/** The lab as it was before it was borrowed, or before own data was put aside. */
function resumed(state: State, traitsOf: TraitsOf): State {
  const { lesson = "" } = state.settings;
  if (lessonOf(lesson) !== lesson) return visited(state, lessonOf(lesson), traitsOf);
  const setAside = setAsideOf(state, traitsOf);
  const before = isBorrowed(state.settings) ? ifAtHand(state.left[lesson], traitsOf) : undefined;
  const back = setAside?.lesson === lesson ? setAside : before;
  return changed(back ? moved(state, back, traitsOf) : state, {}, traitsOf);
}

function apply(state: State, event: LabEvent, traitsOf: TraitsOf): State {
  switch (event.type) {
    case "open": {
      const settings = upgrade(rulesOf(event.settings.lesson), event.settings);
      const chosenData = settings.data && modeOf(settings) !== "question" ? dataSettings(settings) : state.chosenData;
      return { settings, chosenData, left: state.left, ...event.memory };
    }
    case "change":
    case "mend":
      return changed(state, event.patch, traitsOf);
    case "visit":
      return withPlace(visited(state, event.lesson, traitsOf), event.tab, event.section);
    case "example":
      return moved(
        state,
        applyPatch({}, { lesson: event.lesson ?? state.settings.lesson, ...event.settings }),
        traitsOf,
      );
    case "tab":
      return event.tab === modeOf(state.settings)
        ? state
        : withPlace(resumed(state, traitsOf), event.tab, event.section);
    case "notes": {
      const { type: _, ...place } = event;
      const there = moved(state, applyPatch({}, { tab: "notes", ...place }), traitsOf);
      return { ...there, settings: applyPatch(there.settings, { editing: undefined }) };
    }
    case "jump":
    case "scroll":
      // The chapter stays on screen, and can be scrolled, while another tab loads.
      if (!["read", "glossary", "notes"].includes(modeOf(state.settings))) return state;
      return { ...state, settings: applyPatch(state.settings, { section: event.section }) };
    case "copy": {
      const ofOldPoints = {
        points: undefined,
        sample: undefined,
        labels: undefined,
        features: undefined,
        axes: undefined,
        projection: undefined,
        zoom: undefined,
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
  const remembers = lesson !== undefined && !isBorrowed(settings) && setAside?.lesson !== lesson;
  return {
    settings,
    setAside,
    chosenData: usesOwn ? dataSettings(settings) : state.chosenData,
    left: remembers ? { ...state.left, [lesson]: labSettings(settings) } : state.left,
  };
}
