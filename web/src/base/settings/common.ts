import * as v from "valibot";
import { BUILT_IN_IDS, isOwn, type OwnId } from "../data/catalogue.ts";
import { LESSON_IDS } from "../../lessons/index.ts";
import { LANGUAGES } from "../text/index.ts";
import { choice, either, flag, list, ofData, or, text, type Values, whole } from "./fields.ts";
import { LINK_VERSION } from "./link.ts";

/** How the lab looks. These stay as the reader moves about. */
export const pageFields = {
  /** Parts of the page, and controls. */
  hide: or(list(text), []),
  projector: or(flag, false),
  /** The lecturer's pick, from any lessons. */
  exercises: list(text),
  variant: or(whole(1, 999_999_999), 1),
  lang: choice(LANGUAGES),
  theme: or(choice(["auto", "light", "dark"]), "auto"),
};

/** Which points are used. These follow the reader to any lesson they fit. Features count from 1. */
export const dataFields = {
  data: either(choice(BUILT_IN_IDS), {
    schema: v.pipe(
      v.string(),
      v.check((id: string) => isOwn(id)),
      v.transform((id) => id as OwnId),
    ),
    expects: { kind: "text" },
  }),
  /** In a link: the own data that `data` names. */
  points: ofData(text),
  m: or(whole(2, 1_000_000), 200),
  seed: or(whole(0, 1e9), 1),
  features: ofData(list(whole(1, 32))),
  axes: ofData(list(whole(1, 32))),
};

export const commonFields = {
  v: choice([LINK_VERSION]),
  lesson: choice(LESSON_IDS),
  ...pageFields,
  ...dataFields,
  tab: or(choice(["lab", "exercises"]), "lab"),
  /** The stage of the guided path, and the prediction made there, both counted from 1. */
  stage: whole(1, 99),
  guess: whole(1, 9),
  standardise: ofData(flag),
  step: ofData(either(whole(0, 1e9), choice(["last"]))),
  /** The point whose arithmetic is shown, counted from 1. */
  point: ofData(or(whole(1, 1_000_000), 1)),
};

export type CommonSettings = Values<typeof commonFields>;
