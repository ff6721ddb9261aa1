import type { Phase } from "#api/run.ts";

/** Where a run stands. */
export interface Timeline {
  step: number;
  /** The number of steps known so far, the start included. */
  length: number;
  finished: boolean;
  /** What the reader knows step 0 as, where each step is a value of something. */
  first?: number;
  /** The phase of each step, if they are few enough to show. */
  phases?: Phase[];
}

export const isAtEnd = ({ step, length, finished }: Timeline) => finished && step === length - 1;

/** A run that has ended at its start has none. */
export const hasSteps = (timeline?: Timeline) =>
  timeline !== undefined && !(timeline.finished && timeline.length === 1);
