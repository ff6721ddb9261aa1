import * as v from "valibot";
import { BUILT_IN_IDS, EXAMPLE, isOwn, MOST_FEATURES, type OwnId } from "../data/catalogue.ts";
import { PROJECTIONS } from "../data/view.ts";
import type { Range, Window } from "../range.ts";
import { LANGUAGES } from "../text/index.ts";
import { digitFields } from "./digit.ts";
import {
  choice,
  either,
  type Fields,
  flag,
  list,
  numberRows,
  ofData,
  or,
  pick,
  type RawSettings,
  rectangle,
  shortText,
  text,
  type Values,
  whole,
} from "./fields.ts";
import { VERSIONS } from "./link.ts";
import { repeatFields } from "./repeat.ts";

/** The reader's preferences, which even Back leaves alone. */
export const lookFields = {
  lang: choice(LANGUAGES),
  theme: or(choice(["auto", "light", "dark"]), "auto"),
  projector: or(flag, false),
};

/** These stay as the reader moves about. */
export const pageFields = {
  ...lookFields,
  /** Parts of the page, and controls. */
  hide: or(list(text), []),
  /** The lecturer's pick, from any lessons. */
  exercises: list(text),
  variant: or(whole(1, 999_999_999), 1),
  /** The figure of the reader's notes that the lab is changing, as `note/figure`. */
  editing: text,
};

/** Which document is open under Notes, and how. */
export const noteFields = {
  note: text,
  view: choice(["edit", "read", "present", "marks"]),
  slide: or(whole(1, 99_999), 1),
};

/** Which points are used. These follow the reader to any lesson they fit. Features count from 1. */
export const dataFields = {
  data: either(choice([...BUILT_IN_IDS, EXAMPLE]), {
    schema: v.pipe(
      v.string(),
      v.check((id: string) => isOwn(id)),
      v.transform((id) => id as OwnId),
    ),
    expects: { kind: "text" },
  }),
  /** In a link: the own data that `data` names. */
  points: ofData(text),
  /** The points of an example, a row each, and their classes. */
  sample: ofData(numberRows),
  labels: ofData(list(shortText(40))),
  m: or(whole(2, 1_000_000), 200),
  seed: or(whole(0, 1e9), 1),
  features: ofData(list(whole(1, MOST_FEATURES))),
  axes: ofData(list(whole(1, MOST_FEATURES))),
  projection: ofData(choice(PROJECTIONS)),
  /** Points to leave out, each with all its features. */
  without: ofData(numberRows),
  ...digitFields,
};

export const commonFields = {
  v: choice(VERSIONS),
  lesson: text,
  ...pageFields,
  ...dataFields,
  ...repeatFields,
  ...noteFields,
  tab: or(choice(["read", "lab", "exercises", "glossary", "notes"]), "lab"),
  /** In place of the lesson's own exercises: its first three. */
  set: choice(["first"]),
  /** The heading, figure or equation of a chapter that the reader is at. */
  section: text,
  /** A prediction of the chapter to ask in the lab, and the option chosen, both counted from 1. */
  stage: whole(1, 99),
  guess: whole(1, 9),
  standardise: ofData(flag),
  /** The part of the main plot that is in view: left and right, then bottom and top. */
  zoom: ofData(rectangle),
  /** Whether the lesson's opening for this data fills in what is not given. */
  opening: ofData(or(flag, true)),
  step: ofData(either(whole(0, 1e9), choice(["last"]))),
  /** The point whose arithmetic is shown, counted from 1. */
  point: ofData(or(whole(1, 1_000_000), 1)),
};

export type CommonSettings = Values<typeof commonFields>;

/** All the settings of a lesson whose own fields are `F`. */
export type Settings<F extends Fields> = CommonSettings & Values<F>;

export const lookSettings = (raw: RawSettings) => pick(raw, (name) => name in lookFields);
export const pageSettings = (raw: RawSettings) => pick(raw, (name) => name in pageFields);
export const dataSettings = (raw: RawSettings) => pick(raw, (name) => name in dataFields);

/** The zoom, as a range for each axis. */
export function zoomOf({ zoom }: CommonSettings): Window | undefined {
  const [x, y] = (zoom ?? []).map(([low = 0, high = 1]): Range => [low, high]);
  return x && y && { x, y };
}

const OF_STUDY = ["tab", "section", "stage", "guess", "set", ...Object.keys(noteFields)];

/** Less the settings of the page, and of the way of study. */
export const labSettings = (raw: RawSettings) => pick(raw, (name) => !(name in pageFields || OF_STUDY.includes(name)));
