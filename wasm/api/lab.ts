import { type BayesianLearningOptions, BayesianLearningRun } from "./bayesian-learning.ts";
import { type BicOptions, type BicTable, bicTable } from "./bic.ts";
import { type ClassifierOptions, classifier } from "./classifier.ts";
import { type Cpp, startCore } from "./core.ts";
import { type DecisionFigures, decisionFigures } from "./decision-figures.ts";
import { type DimensionFigures, dimensionFigures } from "./dimension-figures.ts";
import { Distances } from "./distances.ts";
import { collapses, type EmOptions, em } from "./em.ts";
import type { FamilyOptions } from "./family.ts";
import { type Figures, figures, frequencyTable, scatteredMeans, stratifiedOrder, tossCoins } from "./figures.ts";
import { type GrowingEmOptions, growingEm } from "./growing-em.ts";
import { type KMeansOptions, kmeans } from "./kmeans.ts";
import type { ClassOptions, Label } from "./labelled.ts";
import { type LeaveOneOutOptions, leaveOneOut, trial } from "./leave-one-out.ts";
import { type MixtureFigures, mixtureFigures } from "./mixture-figures.ts";
import { SHAPES } from "./names.ts";
import { oneOf, parseOptions } from "./options.ts";
import {
  defaultWidths,
  type Kernel,
  leaveOneOutLikelihoods,
  leaveOneOutWidth,
  type ParzenOptions,
  parzen,
  type WidthOptions,
} from "./parzen.ts";
import { type PictureFigures, pictureFigures } from "./picture-figures.ts";
import type { Points } from "./points.ts";
import { Population, type Shape } from "./population.ts";
import { fisherAxes, principalAxes } from "./projection.ts";
import { type RepeatFigures, repeatFigures } from "./repeat-figures.ts";
import { Sample } from "./sample.ts";
import { checkArithmetic } from "./self-check.ts";
import { editDistances } from "./strings.ts";
import { complete, drive, type Work } from "./work.ts";

export type Lab = Awaited<ReturnType<typeof createLab>>;

/** The estimators, on an instance of the WebAssembly module with these bytes. */
export async function createLab(wasm: Uint8Array<ArrayBuffer>) {
  const core = await startCore(wasm);
  /** With `copy: false` the sample keeps the caller's array, which must then stay as it is. */
  const slicedSample = (points: Points, { copy = true } = {}) => Sample.sliced(core, points, copy);
  const sample = (points: Points, options?: { copy?: boolean }) => complete(slicedSample(points, options));

  /** The calls that can take long, as work that a caller can interleave with its own or abandon. */
  const sliced = {
    sample: slicedSample,
    kmeans: (points: Points, options: KMeansOptions) => kmeans(core, points, options),
    em: (points: Points, options: EmOptions) => em(core, points, options),
    growingEm: (points: Points, options?: GrowingEmOptions) => growingEm(core, points, options),
    parzen: (points: Points, options?: ParzenOptions) => parzen(core, points, options),
    classifier: <L extends Label>(points: Points, labels: ArrayLike<L>, options: ClassifierOptions<L>) =>
      classifier(core, points, labels, options),
    leaveOneOut: <L extends Label>(points: Points, labels: ArrayLike<L>, options: LeaveOneOutOptions<L>) =>
      leaveOneOut(core, points, labels, options),
    principalAxes: (points: Points, count?: number) => principalAxes(core, points, count),
    fisherAxes: (points: Points, labels: ArrayLike<Label>, count?: number) => fisherAxes(core, points, labels, count),
    stratifiedOrder: (points: Points, labels: ArrayLike<Label>, seed: number) =>
      stratifiedOrder(core, points, labels, seed),
    frequencyTable: <L extends Label>(
      points: Points,
      labels: ArrayLike<L>,
      options: ClassOptions<L>,
      observed: number,
    ): Work<Cpp.FrequencyTable> => frequencyTable(core, points, labels, options, observed),
    scatteredMeans: (points: Points, k: number, seed: number, family?: FamilyOptions) =>
      scatteredMeans(core, points, k, seed, family),
    tossCoins: (m: number, seed: number): Work<Cpp.Drawn> => tossCoins(core, m, seed),
    trial: <L extends Label>(
      points: Points,
      labels: ArrayLike<L>,
      options: LeaveOneOutOptions<L>,
      point: number,
    ): Work<Cpp.Trial> => trial(core, points, labels, options, point),
    defaultWidths: (points: Points, kernel: Kernel, classifying?: boolean) =>
      defaultWidths(core, points, kernel, classifying),
    editDistances: (strings: readonly string[], queries?: readonly string[]) => editDistances(core, strings, queries),
    collapses: (points: Points, options: EmOptions) => collapses(core, points, options),
    bicTable: (points: Points, options: BicOptions, onFit?: (table: BicTable) => void) =>
      bicTable(core, points, options, onFit),
    leaveOneOutWidth: (points: Points, options?: WidthOptions) => leaveOneOutWidth(core, points, options),
    leaveOneOutLikelihoods: (points: Points, widths: number[], options?: WidthOptions) =>
      leaveOneOutLikelihoods(core, points, widths, options),
    /** For two means on a line: the squared error of k-means as both run over `axis`. */
    *squaredErrorLandscape(points: Points, axis: number[]): Work<number[][]> {
      return yield* drive(core, core.squaredErrorLandscape(sample(points).handle(), axis));
    },
  };

  const lab = {
    kmeans: (points: Points, options: KMeansOptions) => complete(sliced.kmeans(points, options)),
    em: (points: Points, options: EmOptions) => complete(sliced.em(points, options)),
    growingEm: (points: Points, options?: GrowingEmOptions) => complete(sliced.growingEm(points, options)),
    parzen: (points: Points, options?: ParzenOptions) => complete(sliced.parzen(points, options)),
    classifier: <L extends Label>(points: Points, labels: ArrayLike<L>, options: ClassifierOptions<L>) =>
      complete(sliced.classifier(points, labels, options)),
    leaveOneOut: <L extends Label>(points: Points, labels: ArrayLike<L>, options: LeaveOneOutOptions<L>) =>
      complete(sliced.leaveOneOut(points, labels, options)),
    bayesianLearning: (points: Points, options: BayesianLearningOptions) =>
      new BayesianLearningRun(core, points, options),
    principalAxes: (points: Points, count?: number) => complete(sliced.principalAxes(points, count)),
    fisherAxes: (points: Points, labels: ArrayLike<Label>, count?: number) =>
      complete(sliced.fisherAxes(points, labels, count)),
    population: (shape: Shape) => new Population(core, core.population(parseOptions(oneOf(SHAPES), shape))),
    editDistances: (strings: readonly string[], queries?: readonly string[]) =>
      complete(sliced.editDistances(strings, queries)),
    sample,
    distances: (table: Points) => Distances.from(core, table),
    sliced,
    // Spelt out, the published type would import the module by a path that Node cannot resolve.
    figures: figures(core) as Figures,
    mixtureFigures: mixtureFigures(core) as MixtureFigures,
    decisionFigures: decisionFigures(core) as DecisionFigures,
    dimensionFigures: dimensionFigures(core) as DimensionFigures,
    repeatFigures: repeatFigures(core) as RepeatFigures,
    pictureFigures: pictureFigures(core) as PictureFigures,
  };
  checkArithmetic(lab);
  return lab;
}
