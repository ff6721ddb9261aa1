import type { Lab } from "#api/lab.ts";
import type { Mixture } from "#api/mixture.ts";
import { at } from "../base/lists.ts";
import { type Range, spaced } from "../base/range.ts";
import { subscript } from "../base/text/number-format.ts";
import type { Mark } from "../plots/marks/index.ts";
import type { Points } from "../plots/marks/points.ts";
import { type Dice, rising } from "./exercise.ts";

// What the exercises of several lessons share: their points, their curves and their plots.

/** Different points with whole coordinates, from left to right. They fit a `plane` of the usual size. */
export const scattered = (dice: Dice, count: number) =>
  rising(dice.different(count, 1, 11)).map((x) => [x, dice.whole(1, 7)]);

export const feature = (points: readonly number[][], f: number) => points.map((point) => at(point, f));

export const plane = (marks: Mark[], width = 12) => ({
  x: { label: "x⁽¹⁾", range: [0, width] as const, whole: true },
  y: { label: "x⁽²⁾", range: [0, (2 * width) / 3] as const, whole: true },
  equalScale: true,
  marks,
});

export const dots = (points: readonly number[][], more: Partial<Points> = {}): Mark => ({
  kind: "points",
  x: feature(points, 0),
  y: feature(points, 1),
  ...more,
});

/** x₁, x₂, … above the points. */
export const names = (points: readonly number[][]) =>
  points.map(([x = 0, y = 0], i): Mark => ({ kind: "label", x, y: y + 0.1, text: `x${subscript(i)}`, tone: "ink" }));

export const meanMark = ([x = 0, y]: readonly number[], tone: number, text = `μ${subscript(tone)}`): Mark => ({
  kind: "marker",
  look: "mean",
  x,
  y,
  tone,
  text,
});

/** A mixture of Gaussians on a line. The sample only sets the scale. */
export const onLine = (lab: Lab, weights: number[], means: number[], variances: number[]): Mixture =>
  lab
    .em([0, 1, 2], { start: { weights, means: means.map((mean) => [mean]), covariances: variances.map((v) => [[v]]) } })
    .mixture(0);

export function curve(mixture: Mixture, range: Range, tone: number, label: string): Mark {
  const x = spaced(range, 201);
  return { kind: "line", x, y: mixture.density(x), tone, label, filled: true };
}
