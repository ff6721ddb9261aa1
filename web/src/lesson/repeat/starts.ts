import type { Frame } from "#api/run.ts";
import type { Work } from "#api/work.ts";
import type { ShownData } from "../../base/data/view.ts";
import { counting } from "../../base/lists.ts";
import type { Measure, Outcome, Variation } from "./repeat.ts";

// What Repeat does alike in the lessons whose runs go from a start to an optimum.

/** Each k is given this many starts. */
export const STARTS_FOR_EACH_K = 10;

const MOST_K = 32;

export const OVER_STARTS = { kind: "start", scale: "index", runs: 40, values: counting } as const;

/** From 1 to well past the number of classes, if that is known. */
export function overK({ size, classes = [] }: ShownData): Pick<Variation, "scale" | "runs" | "values"> {
  return {
    scale: "whole",
    runs: Math.max(8, classes.length + 4),
    values: (count) => counting(Math.min(count, size, MOST_K)),
  };
}

export const faultOf = ({ stop }: Frame): Outcome["fault"] =>
  stop === "collapsed" ? "collapsed" : stop === "iteration-limit" ? "unfinished" : undefined;

/** The outcome with the least of a measure, from the first few random starts. It has a fault only if they all do. */
export function* bestOfStarts(measure: Measure, outcomeFrom: (start: number) => Work<Outcome>): Work<Outcome> {
  const score = ({ values, fault }: Outcome) => (fault ? Infinity : Number(values[measure]));
  let best: Outcome = { ...(yield* outcomeFrom(1)), start: 1 };
  for (let start = 2; start <= STARTS_FOR_EACH_K; start++) {
    const outcome = yield* outcomeFrom(start);
    if (score(outcome) < score(best)) best = { ...outcome, start };
  }
  return best;
}
