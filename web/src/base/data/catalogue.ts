import { SHAPES } from "#api/names.ts";

/** What the shell must know of a data set without loading it. */
export interface DataTraits {
  features: number;
  labelled: boolean;
  generated?: boolean;
  /** Its one feature takes only a few values. */
  discrete?: boolean;
  /** The file lists one class after another, so its first rows are no fair sample. */
  inClassOrder?: boolean;
  /** Its features differ so much in scale that a method that measures distance should standardise them. */
  mixedScales?: boolean;
}

const generated: DataTraits = { features: 2, labelled: true, generated: true };

export const CATALOGUE = {
  faithful: { features: 2, labelled: false, mixedScales: true },
  "duda-hart": { features: 1, labelled: false },
  galaxies: { features: 1, labelled: false },
  iris: { features: 4, labelled: true, inClassOrder: true },
  ripley: { features: 2, labelled: true, inClassOrder: true },
  coins: { features: 1, labelled: true, generated: true, discrete: true },
  ...(Object.fromEntries(SHAPES.map((shape) => [shape, generated])) as Record<(typeof SHAPES)[number], DataTraits>),
} satisfies Record<string, DataTraits>;

export type BuiltInId = keyof typeof CATALOGUE;
export const BUILT_IN_IDS = Object.keys(CATALOGUE) as BuiltInId[];

/** The reader's own data, which the address names but does not hold. */
export type OwnId = `own-${string}`;
export type DataId = BuiltInId | OwnId;

export const isOwn = (id: unknown): id is OwnId => typeof id === "string" && /^own-[a-z0-9]{1,24}$/.test(id);

export type TraitsOf = (id: string | undefined) => DataTraits | undefined;

export const builtInTraits: TraitsOf = (id = "") =>
  Object.hasOwn(CATALOGUE, id) ? CATALOGUE[id as BuiltInId] : undefined;

/** Stands for data that a page has promised. No data is shown meanwhile, since any other would mislead. */
export const AWAITED = "own-awaited";
