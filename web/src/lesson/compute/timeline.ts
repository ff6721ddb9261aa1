import type { Frame, Run } from "#api/run.ts";
import { SLICE_MS } from "#api/work.ts";
import type { Timeline } from "../../base/timeline.ts";
import type { Context } from "../compute.ts";

const MOST_LETTERS = 40;
const MOST_SERIES_POINTS = 200;

/** A timeline whose length is known from the outset. */
export function countedSteps({ settings }: Context, length: number, opening = 0): Timeline {
  const { step = opening } = settings;
  return { step: step === "last" ? length - 1 : Math.min(step, length - 1), length, finished: true };
}

/** Computes a run in the background, and finds the frame to show: the one asked for, or the latest so far. */
export function follow<F extends Frame>(
  context: Context,
  run: Pick<Run<F>, "frames" | "advance" | "latest" | "slicedFinish">,
) {
  // The step on screen comes before anything else, if it is near enough to reach in time.
  const { step = 0 } = context.settings;
  const deadline = performance.now() + SLICE_MS;
  if (step !== "last") while (run.frames.length <= step && performance.now() < deadline && run.advance(0));
  context.memo.later("frames", [run], () => run.slicedFinish(), step === "last");
  const { frames } = run;
  const timeline: Timeline = {
    ...countedSteps(context, frames.length),
    finished: run.latest.stop !== null,
    phases: frames.length <= MOST_LETTERS ? frames.map(({ phase }) => phase) : undefined,
  };
  return { timeline, index: timeline.step, frame: frames[timeline.step] as F };
}

/** Some of the frames from `first` to `last`, both included: few enough to plot. */
export function thinned<F>(
  { lab }: Context,
  frames: readonly F[],
  first = 0,
  last = frames.length - 1,
): { step: number; frame: F }[] {
  const steps = [...lab.figures.evenlySpaced(last - first, MOST_SERIES_POINTS), last - first].map((n) => first + n);
  return steps.map((step) => ({ step, frame: frames[step] as F }));
}

export interface Series {
  x: number[];
  y: number[];
}

/** A value over the course of a run, by step. Frames that have none are passed over. */
export function series<F>(context: Context, frames: readonly F[], value: (frame: F) => number | null): Series {
  const known = frames.flatMap((frame, step) => {
    const y = value(frame);
    return y === null ? [] : [{ step, value: y }];
  });
  const kept = known.length > 0 ? thinned(context, known) : [];
  return { x: kept.map(({ frame }) => frame.step), y: kept.map(({ frame }) => frame.value) };
}
