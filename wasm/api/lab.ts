import { startCore } from "./core.ts";
import { type BicTable, bicTable, type EmOptions, em } from "./em.ts";
import { type GrowingEmOptions, GrowingEmRun } from "./growing-em.ts";
import { type KMeansOptions, kmeans } from "./kmeans.ts";
import { SHAPES } from "./names.ts";
import { oneOf, parseOptions } from "./options.ts";
import {
  type Kernel,
  leaveOneOutLikelihoods,
  leaveOneOutWidth,
  type Metric,
  type ParzenOptions,
  parzen,
  type WidthJudge,
} from "./parzen.ts";
import type { Points } from "./points.ts";
import { Population, type Shape } from "./population.ts";
import { Sample } from "./sample.ts";
import { complete, drive, type Work } from "./work.ts";

export type Lab = Awaited<ReturnType<typeof createLab>>;

/** The estimators, on an instance of the WebAssembly module with these bytes. */
export async function createLab(wasm: Uint8Array<ArrayBuffer>) {
  const core = await startCore(wasm);
  const sample = (points: Points) => Sample.from(core, points);

  /** The calls that can take long, as work that a caller can interleave with its own or abandon. */
  const sliced = {
    kmeans: (points: Points, options: KMeansOptions) => kmeans(core, points, options),
    em: (points: Points, options: EmOptions) => em(core, points, options),
    parzen: (points: Points, options?: ParzenOptions) => parzen(core, points, options),
    bicTable: (points: Points, options: Parameters<typeof bicTable>[2], onFit?: (table: BicTable) => void) =>
      bicTable(core, points, options, onFit),
    leaveOneOutWidth: (points: Points, judge?: WidthJudge) => leaveOneOutWidth(core, points, judge),
    leaveOneOutLikelihoods: (points: Points, widths: number[], judge?: WidthJudge) =>
      leaveOneOutLikelihoods(core, points, widths, judge),
    /** For two means on a line: the squared error of k-means as both run over `axis`. */
    *squaredErrorLandscape(points: Points, axis: number[]): Work<number[][]> {
      return yield* drive(core, core.squaredErrorLandscape(sample(points).handle(), axis));
    },
  };

  /** Small sums and shapes that the lessons show. */
  const figures = {
    /** k-means++ means: a start that is easy to watch. */
    scatteredMeans: (points: Points, k: number, seed: number) => core.scatteredMeans(sample(points).handle(), k, seed),
    defaultWidths: (points: Points, kernel: Kernel) => core.defaultWidths(sample(points).handle(), kernel),
    squaredDistances: (means: number[][], point: number[]) => core.squaredDistances(means, point),
    cells: (means: number[][], frame: number[][]) => core.cells(means, frame),
    windowEdge: (metric: Metric, centre: number[], widths: number[]) => core.windowEdge(metric, centre, widths),
    geometricSteps: (first: number, last: number, count: number) => core.geometricSteps(first, last, count),
    evenlySpaced: (size: number, count: number) => core.evenlySpaced(size, count),
  };

  return {
    kmeans: (points: Points, options: KMeansOptions) => complete(sliced.kmeans(points, options)),
    em: (points: Points, options: EmOptions) => complete(sliced.em(points, options)),
    growingEm: (points: Points, options?: GrowingEmOptions) => new GrowingEmRun(core, points, options),
    parzen: (points: Points, options?: ParzenOptions) => complete(sliced.parzen(points, options)),
    population: (shape: Shape) => new Population(core, core.population(parseOptions(oneOf(SHAPES), shape))),
    sample,
    sliced,
    figures,
  };
}
