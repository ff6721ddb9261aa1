import { FAMILIES } from "#api/names.ts";
import { choice, number, or, type Values } from "../../base/settings/fields.ts";

/** What the two EM lessons have in common. */
export const mixtureFields = {
  delta: or(number(1e-15, 1), 1e-3),
  family: or(choice(FAMILIES), "gaussian"),
};

export type MixtureSettings = Values<typeof mixtureFields>;
