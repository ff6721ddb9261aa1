import type { EmOptions, EmRun } from "./em.ts";
import type { Parzen, ParzenOptions } from "./parzen.ts";
import type { Points } from "./points.ts";

export const WRONG_ARITHMETIC =
  "This browser computes WebAssembly SIMD wrongly, as some on iOS 16 do. Update it, or use another.";

interface Estimators {
  em(points: Points, options: EmOptions): EmRun;
  parzen(points: Points, options: ParzenOptions): Parzen;
}

const POINTS = Array.from({ length: 12 }, (_, i) => [i % 5, (i * i) % 7]);
const IDENTITY = [
  [1, 0],
  [0, 1],
];
const MEANS = [
  [1, 1],
  [3, 4],
];

/** Worked out from (2.114) and (2.119), term by term. */
const [LOG_DENSITY, LOG_LIKELIHOOD] = [-3.6123594530276724, -44.71770979078511];

/** No number is better than a wrong one, so two sums in vector code must come out as they are known to. */
export function checkArithmetic(lab: Estimators): void {
  const isNear = (found: number | undefined, known: number) => Math.abs(Number(found) - known) < 1e-9;
  const isRight = () =>
    isNear(lab.parzen(POINTS, { h: 1.5 }).logDensity([[2, 3]])[0], LOG_DENSITY) &&
    isNear(
      lab.em(POINTS, { start: { means: MEANS, covariances: [IDENTITY, IDENTITY] } }).latest.logLikelihood,
      LOG_LIKELIHOOD,
    );
  let cause: unknown;
  try {
    if (isRight()) return;
  } catch (error) {
    cause = error;
  }
  throw new Error(WRONG_ARITHMETIC, { cause });
}
