/** The parts of a lesson's page that an author can hide. `hide` also takes the name of any control. */
export const PARTS = [
  "nav",
  "tools",
  "title",
  "modes",
  "data",
  "parameters",
  "transport",
  "status",
  "formulas",
  "results",
  "text",
] as const;

export type Part = (typeof PARTS)[number];
