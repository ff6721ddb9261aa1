import { FAMILIES, type Family } from "#api/names.ts";
import { at, lastOf, total } from "../../base/lists.ts";
import { familyOf } from "../../lesson/settings/mixture.ts";
import { clusterCount } from "../../lesson/settings/start.ts";
import type { OwnSettings } from "./settings.ts";

// The weights and spreads stay in the settings as they were given, whatever k and the family become. So a change of
// either can be taken back, and these say what the start is meanwhile.

/** A component that is added gets 1/k, and the others keep their proportions. */
export function givenWeights(settings: OwnSettings): number[] | undefined {
  const { weights } = settings;
  const k = clusterCount(settings);
  if (!weights || weights.length === k) return weights;
  const kept = weights.slice(0, k);
  const scale = kept.length / k / total(kept);
  return Array.from({ length: k }, (_, j) => (j < kept.length ? scale * at(kept, j) : 1 / k));
}

/** Of the entries of a d × d matrix, line by line. */
export const isOnDiagonal = (n: number, d: number) => n % (d + 1) === 0;

/** Whether spreads that another family would take are not of this one's form. */
function isOtherForm(rows: number[][], family: Family, d: number): boolean {
  const { length } = at(rows, 0);
  if (FAMILIES[family].spread === "scales" ? length !== d : length !== d * d) return length === d || length === d * d;
  const everyEntry = (test: (entry: number, n: number, row: number[]) => boolean) =>
    rows.every((row) => row.every(test));
  if (family === "diagonal") return !everyEntry((entry, n) => entry === 0 || isOnDiagonal(n, d));
  if (family === "spherical") return !everyEntry((entry, n, row) => entry === (isOnDiagonal(n, d) ? row[0] : 0));
  return family === "shared" && !everyEntry((entry, n) => entry === rows[0]?.[n]);
}

/** A component that is added gets the last one's spread. Nothing if none are given, or they are not of the family's form. */
export function givenSpreads(settings: OwnSettings, d: number): number[][] | undefined {
  const { covariances } = settings;
  const family = familyOf(settings);
  if (!FAMILIES[family].spread) return undefined;
  const rows =
    covariances && Array.from({ length: clusterCount(settings) }, (_, j) => covariances[j] ?? lastOf(covariances));
  return rows && !isOtherForm(rows, family, d) ? rows : undefined;
}

/** How many random starts a search for one that does not collapse tries. */
export const STARTS_TRIED = 60;

/** What starting elsewhere forgets: all of the given start that is not held fixed. */
export function elsewhere(settings: OwnSettings): Pick<OwnSettings, "k" | "means" | "weights" | "covariances"> {
  const ifFixed = <Name extends "means" | "weights" | "covariances">(name: Name) =>
    settings.fixed.includes(name) ? settings[name] : undefined;
  return {
    k: clusterCount(settings),
    means: ifFixed("means"),
    weights: ifFixed("weights"),
    covariances: ifFixed("covariances"),
  };
}
