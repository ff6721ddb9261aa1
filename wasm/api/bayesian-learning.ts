import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { Mixture } from "./mixture.ts";
import { listOf, named, parseOptions, real } from "./options.ts";
import { type Points, type Rows, toLists, toRows } from "./points.ts";
import { commonFields, type Frame, Run } from "./run.ts";
import { Sample } from "./sample.ts";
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

const POSTERIOR_BYTES = 2 ** 20;

/** What is believed after some observations. */
export class Posterior {
  readonly #core: Core;
  readonly #sample: Sample;
  readonly #handle: () => Cpp.Posterior;

  /** @internal */
  constructor(core: Core, sample: Sample, handle: () => Cpp.Posterior) {
    this.#core = core;
    this.#sample = sample;
    this.#handle = handle;
  }

  moments(): { means: number[]; deviations: number[] } {
    const [means = [], deviations = []] = this.#core.posteriorMoments(this.#handle());
    return { means, deviations };
  }

  /** For each query: the terms P(ωⱼ) p(x|ωⱼ, X), the log of their sum, and the class probabilities. */
  predictive(queries: Points): Cpp.Predicted {
    return this.#core.predictive(this.#handle(), toRows(queries));
  }

  /** p(θ|X), a row for each value of the second unknown mean. `first` has a multiple of 8 values. */
  density(first: number[], second = [0]): Rows {
    return this.#core.posteriorDensity(this.#handle(), first, second);
  }

  /** For each unknown mean, the stretch that holds nearly all the posterior. */
  extent(): number[][] {
    return this.#core.posteriorExtent(this.#handle());
  }

  /** The mixture with the unknown means at their maximum-likelihood values. It needs an observation. */
  *maximumLikelihood(): Work<Mixture> {
    const theta = yield* drive(this.#core, this.#core.maximumLikelihood(this.#sample.handle(), this.#handle()));
    return new Mixture(this.#core, this.#core.modelMixture(this.#handle(), theta));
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
    const learner = core.cache.add(POSTERIOR_BYTES + sample.values.byteLength, () =>
      core.startLearning(sample.handle(), model),
    );
    super({
      start: core.learningFrame(learner()),
      more(states, count) {
        // A learner that was dropped from memory begins again, and the steps it repeats give the same frames.
        const behind = states.length - 1 - core.learningFrame(learner()).iteration;
        return core.learningFrames(learner(), behind + count).slice(behind);
      },
      publish: (state) => ({
        ...commonFields(state),
        posteriorMeans: [...state.posteriorMeans],
        posteriorDeviations: [...state.posteriorDeviations],
      }),
      bytes: () => 350 + 16 * means.length,
    });

    this.posteriorAfter = function* (n) {
      const work = () => drive(core, core.posteriorAfter(sample.handle(), model, n));
      const made = yield* work();
      return new Posterior(
        core,
        sample,
        core.cache.add(POSTERIOR_BYTES + sample.values.byteLength, () => complete(work()), made),
      );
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
