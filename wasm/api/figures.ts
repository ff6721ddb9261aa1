import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { type FamilyOptions, familyOf, familyShape } from "./family.ts";
import { type ClassOptions, type Label, Labelled } from "./labelled.ts";
import { type LeaveOneOutOptions, votes } from "./leave-one-out.ts";
import { Mixture } from "./mixture.ts";
import { KERNELS, METRICS } from "./names.ts";
import { listOf, matrix, named, oneOf, parseOptions, real, seed, whole } from "./options.ts";
import type { Kernel, Metric } from "./parzen.ts";
import type { Points } from "./points.ts";
import { Sample } from "./sample.ts";
import { complete, drive, type Work } from "./work.ts";

const count = v.pipe(whole, v.minValue(0, "must not be negative"), v.maxValue(1e7, "must not exceed 10,000,000"));
const normal = named({ mean: real, deviation: real });

/** The C++ takes a name, a count or the shape of a list on trust. */
const ARGUMENTS = {
  kernel: oneOf(KERNELS),
  metric: oneOf(METRICS),
  seed,
  k: whole,
  size: count,
  count,
  index: count,
  means: matrix,
  frame: matrix,
  point: listOf(real),
  widths: listOf(real),
  lengths: listOf(real),
  covariance: matrix,
  bins: named({ origin: real, width: real }),
  normal,
  truth: named({ weights: listOf(real), components: listOf(normal) }),
  axis: named({ from: real, to: real, count }),
};

function checked<Name extends keyof typeof ARGUMENTS>(name: Name, value: unknown) {
  const parsed: Record<string, unknown> = parseOptions(named({ [name]: ARGUMENTS[name] }), { [name]: value });
  return parsed[name] as v.InferOutput<(typeof ARGUMENTS)[Name]>;
}

export function* frequencyTable<L extends Label>(
  core: Core,
  points: Points,
  labels: ArrayLike<L>,
  options: ClassOptions<L>,
  observed: number,
): Work<Cpp.FrequencyTable> {
  const { handle, priorsAndLosses } = new Labelled(core, points, labels, options);
  try {
    return yield* drive(core, core.frequencyTable(handle(), checked("count", observed), priorsAndLosses));
  } finally {
    handle.drop();
  }
}

export function* stratifiedOrder(core: Core, points: Points, labels: ArrayLike<Label>, seed: number): Work<Int32Array> {
  const { handle } = new Labelled(core, points, labels, {});
  try {
    return yield* drive(core, core.stratifiedOrder(handle(), checked("seed", seed)));
  } finally {
    handle.drop();
  }
}

export function* tossCoins(core: Core, m: number, seed: number): Work<Cpp.Drawn> {
  return yield* drive(core, core.tossCoins(checked("size", m), checked("seed", seed)));
}

/** The means, in a form that the family can start from. */
const startingFrom = (core: Core, means: number[][], points: Cpp.Sample, family?: FamilyOptions) =>
  core.startingMeans(familyOf(parseOptions(named(familyShape), family)), points, means);

/** k-means++ means: a start that is easy to watch. */
export function* scatteredMeans(
  core: Core,
  points: Points,
  k: number,
  seed: number,
  family?: FamilyOptions,
): Work<number[][]> {
  const { handle } = Sample.from(core, points);
  const means = yield* drive(core, core.scatteredMeans(handle(), checked("k", k), checked("seed", seed)));
  return startingFrom(core, means, handle(), family);
}

export type Figures = ReturnType<typeof figures>;

/** Small sums and shapes that the lessons show. */
export function figures(core: Core) {
  const sample = (points: Points) => Sample.from(core, points).handle();
  const withGaussian = (ellipse: Cpp.Ellipse) => ({
    shape: structuredClone(ellipse),
    gaussian: new Mixture(core, core.gaussianOf(ellipse)),
    cloud: (count: number, seed: number) => core.ellipseCloud(ellipse, checked("count", count), checked("seed", seed)),
    distances: (point: number[]): Cpp.EllipseDistances => core.ellipseDistances(ellipse, checked("point", point)),
  });
  return {
    /** The means of k groups that are dealt at random: a start at which all the means look alike. */
    dealtMeans(points: Points, k: number, seed: number, family?: FamilyOptions) {
      const drawnFrom = sample(points);
      return startingFrom(core, core.dealtMeans(drawnFrom, checked("k", k), checked("seed", seed)), drawnFrom, family);
    },
    /** K(ρ / h) for each of some distances ρ. */
    kernelValues: (kernel: Kernel, distances: number[], h: number) =>
      core.kernelValues(checked("kernel", kernel), checked("point", distances), h),
    /** In a metric space: each object's vote on the one at these distances, which may be one that is left out. */
    votes: <L extends Label>(
      table: Points,
      labels: ArrayLike<L>,
      options: LeaveOneOutOptions<L>,
      distances: number[],
      leftOut?: number,
    ): Cpp.Votes => votes(core, table, labels, options, checked("point", distances), leftOut),
    /** The Bayes rule for one discrete feature, after the first `observed` points. */
    frequencyTable<L extends Label>(
      points: Points,
      labels: ArrayLike<L>,
      options: ClassOptions<L>,
      observed: number,
    ): Cpp.FrequencyTable {
      return complete(frequencyTable(core, points, labels, options, observed));
    },
    /** A random order of the rows in which every beginning has about the same share of each class. */
    stratifiedOrder: (points: Points, labels: ArrayLike<Label>, seed: number) =>
      complete(stratifiedOrder(core, points, labels, seed)),
    /** Draws of a discrete feature: the heads in ten tosses of one of two coins. */
    tossCoins: (m: number, seed: number): Cpp.Drawn => complete(tossCoins(core, m, seed)),
    /** Draws of a string: one of two ancestors, after a few random edits. */
    mutatedStrings: (m: number, seed: number): Cpp.LabelledStrings & { ancestors: string[] } => ({
      ...core.mutatedStrings(checked("size", m), checked("seed", seed)),
      ancestors: core.ancestors(),
    }),
    /** The histogram of points on a line, with these bins. */
    binned: (points: Points, bins: Cpp.Bins): Cpp.Histogram => core.binned(sample(points), checked("bins", bins)),
    binAt: (points: Points, bins: Cpp.Bins, x: number): Cpp.Bin => core.binAt(sample(points), checked("bins", bins), x),
    normalAt: (normal: Cpp.Normal, x: number): Cpp.NormalWorking => core.normalAt(checked("normal", normal), x),
    normalLikelihood: (normal: Cpp.Normal, points: Points): Cpp.NormalLikelihood =>
      core.normalLikelihood(checked("normal", normal), sample(points)),
    /** The likelihood of each mean, as a share of the highest, and its average over the axis. */
    meanLikelihood: (points: Points, deviation: number, axis: Cpp.GridAxis): Cpp.MeanLikelihood =>
      core.meanLikelihood(sample(points), deviation, checked("axis", axis)),
    /** The Mahalanobis distance at which a mixture of one Gaussian falls to this density. */
    distanceAtDensity: (gaussian: Mixture, density: number): number =>
      core.distanceAtDensity(gaussian.parameters, density),
    /** The ν of BIC, with nothing held fixed. */
    freeParameters: (mixture: Mixture): number => core.freeParameters(mixture.parameters),
    /** Of a Parzen estimate with the Gaussian kernel, over all samples of m points. */
    biasVariance: (truth: Cpp.NormalMixture, m: number, h: number): Cpp.BiasVariance =>
      core.biasVariance(checked("truth", truth), checked("size", m), h),
    /** That estimate from each of `count` samples. */
    repeatedEstimates: (
      truth: Cpp.NormalMixture,
      { m, h, count, seed }: Record<"m" | "h" | "count" | "seed", number>,
      axis: Cpp.GridAxis,
    ): Cpp.RepeatedEstimates =>
      core.repeatedEstimates(
        checked("truth", truth),
        checked("size", m),
        h,
        checked("count", count),
        checked("seed", seed),
        checked("axis", axis),
      ),
    /** A Gaussian about the origin of the plane, by its half-axes and the direction of the first. */
    ellipseFromAxes: (lengths: number[], degrees: number) =>
      withGaussian(core.ellipseFromAxes(checked("lengths", lengths), degrees)),
    ellipseFromCovariance: (covariance: number[][]) =>
      withGaussian(core.ellipseFromCovariance(checked("covariance", covariance))),
    uniforms: (seed: number, count: number) => core.uniforms(checked("seed", seed), checked("count", count)),
    /** The index of the first candidate that an answer is close enough to, or −1. */
    firstMatch: (answer: number, candidates: number[], relative: number, absolute: number) =>
      core.firstMatch(answer, candidates, relative, absolute),
    cells: (means: number[][], frame: number[][]) => core.cells(checked("means", means), checked("frame", frame)),
    windowEdge: (metric: Metric, centre: number[], widths: number[]) =>
      core.windowEdge(checked("metric", metric), checked("point", centre), checked("widths", widths)),
    geometricSteps: (first: number, last: number, count: number) =>
      core.geometricSteps(first, last, checked("count", count)),
    evenlySpaced: (size: number, count: number) => core.evenlySpaced(checked("size", size), checked("count", count)),
    /** At most `count` of the rows, from all over a sample of this size. */
    subsample: (size: number, count: number) => core.subsample(checked("size", size), checked("count", count)),
  };
}
