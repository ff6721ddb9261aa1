import { type BayesianLearningOptions, BayesianLearningRun } from "./bayesian-learning.ts";
import { type ClassifierOptions, classifier } from "./classifier.ts";
import { type Cpp, startCore } from "./core.ts";
import { type BicTable, bicTable, type EmOptions, em } from "./em.ts";
import { type GrowingEmOptions, GrowingEmRun } from "./growing-em.ts";
import { type KMeansOptions, kmeans } from "./kmeans.ts";
import { type Label, Labelled, type StakesOptions } from "./labelled.ts";
import { type LeaveOneOutOptions, leaveOneOut, trial } from "./leave-one-out.ts";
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
    classifier: <L extends Label>(points: Points, labels: ArrayLike<L>, options: ClassifierOptions<L>) =>
      classifier(core, points, labels, options),
    leaveOneOut: <L extends Label>(points: Points, labels: ArrayLike<L>, options: LeaveOneOutOptions<L>) =>
      leaveOneOut(core, points, labels, options),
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
    /** One point left out and judged with one window. */
    trial: <L extends Label>(
      points: Points,
      labels: ArrayLike<L>,
      options: LeaveOneOutOptions<L>,
      point: number,
    ): Cpp.Trial => trial(core, points, labels, options, point),
    /** The Bayes rule for one discrete feature, after the first `observed` points. */
    frequencyTable<L extends Label>(
      points: Points,
      labels: ArrayLike<L>,
      options: StakesOptions<L>,
      observed: number,
    ): Cpp.FrequencyTable {
      const data = new Labelled(core, points, labels, options);
      return core.frequencyTable(data.handle(), observed, data.stakes);
    },
    /** A random order of the rows in which every beginning has about the same share of each class. */
    stratifiedOrder: (points: Points, labels: ArrayLike<Label>, seed: number) =>
      core.stratifiedOrder(new Labelled(core, points, labels, {}).handle(), seed),
    /** Draws of a discrete feature: the heads in ten tosses of one of two coins. */
    tossCoins: (m: number, seed: number): Cpp.Drawn => core.tossCoins(m, seed),
    uniforms: (seed: number, count: number) => core.uniforms(seed, count),
    /** The index of the first candidate that an answer is close enough to, or −1. */
    firstMatch: (answer: number, candidates: number[], relative: number, absolute: number) =>
      core.firstMatch(answer, candidates, relative, absolute),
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
    classifier: <L extends Label>(points: Points, labels: ArrayLike<L>, options: ClassifierOptions<L>) =>
      complete(sliced.classifier(points, labels, options)),
    leaveOneOut: <L extends Label>(points: Points, labels: ArrayLike<L>, options: LeaveOneOutOptions<L>) =>
      complete(sliced.leaveOneOut(points, labels, options)),
    bayesianLearning: (points: Points, options: BayesianLearningOptions) =>
      new BayesianLearningRun(core, points, options),
    population: (shape: Shape) => new Population(core, core.population(parseOptions(oneOf(SHAPES), shape))),
    sample,
    sliced,
    figures,
  };
}
