import { total } from "../../base/lists.ts";
import { digitsShown } from "./number-box.ts";

// Numbers that must add up to 1, as a reader types them.

/** 0.333 three times is meant as thirds. */
const ROUNDING_EACH = 5e-4;

/** Scales the values that are not `kept`, so that all add up to 1. */
export function scaledToOne(values: readonly number[], kept: ReadonlySet<number> = new Set()): number[] {
  const room = 1 - total(values.filter((_, n) => kept.has(n)));
  const rest = total(values.filter((_, n) => !kept.has(n)));
  return values.map((value, n) => (kept.has(n) ? value : Number(((value * room) / rest).toPrecision(12))));
}

/** Whether the others can make up for the values that are `kept`. */
export const leavesRoom = (values: readonly number[], kept: ReadonlySet<number>) =>
  kept.size < values.length && total(values.filter((_, n) => kept.has(n))) < 1;

/** The shares that the values stand for, if they add up to 1 as nearly as rounded numbers can. */
export function asShares(values: readonly number[]): number[] | undefined {
  const isOne = (list: readonly number[], within: number) => Math.abs(total(list) - 1) <= within;
  if (isOne(values, 1e-12)) return [...values];
  // The reader has added up what the boxes show, and not the digits behind it.
  const shown = values.map((value) => Number(value.toPrecision(digitsShown(value))));
  return isOne(shown, ROUNDING_EACH * values.length) ? scaledToOne(shown) : undefined;
}
