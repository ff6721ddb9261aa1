import * as v from "valibot";
import type { Cached } from "./cache.ts";
import type { Core, Cpp } from "./core.ts";
import { Mixture } from "./mixture.ts";
import { listOf, named, parseOptions, real } from "./options.ts";
import { type Points, type Rows, toLists, toRows } from "./points.ts";
import { commonFields, type Frame, Run } from "./run.ts";
import { Sample } from "./sample.ts";
import { stepper } from "./stepper.ts";
import { complete, drive, type Work } from "./work.ts";

export type MeanBelief = number | { uniform: [number, number] } | { normal: [mean: number, deviation: number] };

export interface BayesianLearningOptions {
  weights: number[];
  deviations: number[];
  /** For each class, its known mean or a prior for it. One or two are unknown. */
  means: MeanBelief[];
}

export interface LearningFrame extends Frame {
  posteriorMeans: number[];
  posteriorDeviations: number[];
}

const pair = v.strictTuple([real, real]);
const belief = v.union(
  [real, named({ uniform: pair }), named({ normal: pair })],
  "must be a number, { uniform: [a, b] } or { normal: [mean, sd] }",
);
const schema = named({ weights: listOf(real), deviations: listOf(real), means: listOf(belief) });

function priorOf(mean: MeanBelief): Cpp.MeanPrior {
  if (typeof mean === "number") return { belief: "known", first: mean, second: 0 };
  const [belief, [first, second]] =
    "uniform" in mean ? (["uniform", mean.uniform] as const) : (["normal", mean.normal] as const);
  return { belief, first, second };
}

/** Roughly, for its cells and its own list of the observations. */
const posteriorBytes = (sample: Sample) => 2 ** 20 + 3 * sample.values.byteLength;

/** What is believed after some observations. */
export class Posterior {
  readonly #core: Core;
  readonly #sample: Sample;
  readonly #make: () => Work<Cpp.Posterior>;
  #kept: { handle: Cpp.Posterior; cached: Cached<Cpp.Posterior> };
  readonly #moments: number[][];
  readonly #extent: number[][];
  /** For each unknown mean, a few deviations of the highest peak. */
  readonly peakWidths: readonly number[];

  /** @internal */
  constructor(core: Core, sample: Sample, make: () => Work<Cpp.Posterior>, made: Cpp.Posterior) {
    this.#core = core;
    this.#sample = sample;
    this.#make = make;
    this.#kept = this.#keep(made);
    this.#moments = core.posteriorMoments(this.#kept.cached());
    this.#extent = core.posteriorExtent(made);
    this.peakWidths = core.peakWidths(made);
  }

  moments(): { means: number[]; deviations: number[] } {
    const [means = [], deviations = []] = structuredClone(this.#moments);
    return { means, deviations };
  }

  /** For each unknown mean, the stretch that holds nearly all the posterior. */
  extent(): number[][] {
    return structuredClone(this.#extent);
  }

  /** For each query: the terms P(ωⱼ) p(x|ωⱼ, X), the log of their sum, and the class probabilities. */
  predictive(queries: Points): Cpp.Predicted {
    return complete(this.slicedPredictive(queries));
  }

  slicedPredictive(queries: Points): Work<Cpp.Predicted> {
    return this.#using((posterior) => drive(this.#core, this.#core.predictive(posterior, toRows(queries))));
  }

  /** p(θ|X), a row for each value of the second unknown mean. On an even grid, it can be averaged about each θ. */
  *slicedDensity(first: number[], second = [0], averaged = false): Work<Rows> {
    const core = this.#core;
    const values = yield* this.#using((posterior) =>
      drive(core, core.posteriorDensity(posterior, first, second, averaged)),
    );
    return { values: Float64Array.from(values), dimensions: first.length };
  }

  /** The mixture with the unknown means at their maximum-likelihood values. It needs an observation. */
  maximumLikelihood(): Work<Mixture> {
    const [core, sample] = [this.#core, this.#sample];
    return this.#using(function* (posterior) {
      const theta = yield* drive(core, core.maximumLikelihood(sample.handle(), posterior));
      return new Mixture(core, core.modelMixture(posterior, theta));
    });
  }

  #keep(handle: Cpp.Posterior) {
    return { handle, cached: this.#core.cache.add(posteriorBytes(this.#sample), () => handle, handle) };
  }

  /** A posterior that was dropped from memory is first made again, in slices. */
  *#using<T>(work: (posterior: Cpp.Posterior) => Work<T>): Work<T> {
    if (this.#kept.handle.isDeleted()) this.#kept = this.#keep(yield* this.#make());
    const { cached } = this.#kept;
    return yield* cached.during(work(cached()));
  }
}

export class BayesianLearningRun extends Run<LearningFrame, Cpp.LearningFrame> {
  /** The posterior given the first n points, whether or not the run has got there. */
  readonly posteriorAfter: (n: number) => Work<Posterior>;
  #latestAsked?: { n: number; posterior: Posterior };

  /** @internal */
  constructor(core: Core, points: Points, options: BayesianLearningOptions) {
    const { means, ...known } = parseOptions(schema, options);
    const model = { ...known, means: means.map(priorOf) };
    const sample = Sample.from(core, points);
    const steps = stepper<Cpp.LearningFrame>(core, posteriorBytes(sample), ({ length: known }, report) =>
      // A run that was dropped from memory begins again, and the steps it repeats give the same frames.
      core.startLearning(sample.handle(), model, (state) => state.iteration >= known && report(state)),
    );
    super({
      ...complete(steps),
      progress: ({ iteration }) => iteration / sample.size,
      publish: (state) => ({
        ...commonFields(state),
        posteriorMeans: [...state.posteriorMeans],
        posteriorDeviations: [...state.posteriorDeviations],
      }),
      bytes: () => 350 + 16 * means.length,
    });

    this.posteriorAfter = function* (n) {
      const make = () => drive(core, core.posteriorAfter(sample.handle(), model, n));
      return new Posterior(core, sample, make, yield* make());
    };
  }

  /** P(ωⱼ|x, X) for each query and class. */
  classProbabilities(queries: Points, frame?: number | LearningFrame): number[][] {
    return toLists(this.#posterior(frame).predictive(queries).probabilities);
  }

  /** ln p(x|X) */
  logDensity(queries: Points, frame?: number | LearningFrame): Float64Array {
    return this.#posterior(frame).predictive(queries).logDensity;
  }

  #posterior(frame?: number | LearningFrame): Posterior {
    const n = this.state(frame).iteration;
    if (this.#latestAsked?.n !== n) this.#latestAsked = { n, posterior: complete(this.posteriorAfter(n)) };
    return this.#latestAsked.posterior;
  }
}
