/** Those that a chapter has too. */
export const CHAPTER_PARTS = ["nav", "tools", "title", "modes", "notes"] as const;

/** The parts of a lesson's page that an author can hide. `hide` also takes the name of any control. */
export const PARTS = [
  ...CHAPTER_PARTS,
  "data",
  "parameters",
  "transport",
  "status",
  "formulas",
  "results",
  "repeat",
  "text",
] as const;

export type Part = (typeof PARTS)[number];
