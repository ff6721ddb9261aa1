import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { type ClassOptions, classShape, type Label, Labelled } from "./labelled.ts";
import { listOf, mostPoints, named, parseOptions, real, whole } from "./options.ts";
import { type ClassMetric, classWindowShape, type Kernel, metricOf, windowOptions } from "./parzen.ts";
import type { Points } from "./points.ts";
import { drive, type Work } from "./work.ts";

export interface LeaveOneOutOptions<L extends Label = Label> extends ClassOptions<L> {
  kernel?: Kernel;
  metric?: ClassMetric;
  /** The candidates: widths, or values of k. */
  h?: number[];
  k?: number[];
  /** A width per feature. The candidates in `h` are then factors to multiply them by. */
  widths?: number[];
  /** Leave out a subsample of at most this many of the points. */
  mostPoints?: number;
}

export interface LeaveOneOutResult {
  /** A count for each candidate. */
  errors: number[];
  /** The candidate with the fewest; among equals, the largest. */
  best: number;
  /** The rows that were left out, and the index of the class that the first candidate gave each (−1 if none). */
  judged: Int32Array;
  verdicts: Int32Array;
}

const schema = named({
  ...classShape,
  ...classWindowShape,
  h: v.optional(listOf(real), []),
  k: v.optional(listOf(whole), []),
  widths: v.optional(listOf(real)),
  mostPoints,
});

function prepare<L extends Label>(core: Core, points: Points, labels: ArrayLike<L>, options: LeaveOneOutOptions<L>) {
  const { kernel, metric, h, k, widths, mostPoints } = parseOptions(schema, options);
  return {
    data: new Labelled(core, points, labels, options ?? {}),
    candidates: { kernel, metric: metricOf(metric), h, neighbours: k, widths },
    mostPoints,
  };
}

/** Labels are given anew with each call. Left in the cache, they would push out what is slow to make again. */
function once<L extends Label, T>({ handle }: Labelled<L>, use: (handle: Cpp.Labelled) => T): T {
  try {
    return use(handle());
  } finally {
    handle.drop();
  }
}

export function* leaveOneOut<L extends Label>(
  core: Core,
  points: Points,
  labels: ArrayLike<L>,
  options: LeaveOneOutOptions<L>,
): Work<LeaveOneOutResult> {
  const { data, candidates, mostPoints } = prepare(core, points, labels, options);
  const work = once(data, (handle) => core.leaveOneOutErrors(handle, candidates, data.priorsAndLosses, mostPoints));
  const found = yield* drive(core, work);
  return { ...found, best: [...candidates.h, ...candidates.neighbours][found.best] as number };
}

/** The arithmetic for one point left out, under the first candidate. */
export function* trial<L extends Label>(
  core: Core,
  points: Points,
  labels: ArrayLike<L>,
  options: LeaveOneOutOptions<L>,
  point: number,
): Work<Cpp.Trial> {
  const { data, candidates } = prepare(core, points, labels, options);
  const index = parseOptions(named({ point: whole }), { point }).point;
  return yield* drive(
    core,
    once(data, (handle) => core.trial(handle, candidates, data.priorsAndLosses, index)),
  );
}

/** Each object's vote under the first candidate, given its distance from x. `leftOut` is x itself, if it is one of them. */
export function votes<L extends Label>(
  core: Core,
  table: Points,
  labels: ArrayLike<L>,
  options: LeaveOneOutOptions<L>,
  distances: number[],
  leftOut?: number,
): Cpp.Votes {
  const { data, candidates } = prepare(core, table, labels, options);
  const window = windowOptions(candidates, candidates.h[0], candidates.neighbours[0]);
  return once(data, (handle) => core.votes(handle, window, distances, leftOut));
}
