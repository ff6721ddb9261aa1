import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { matrix, maxIterations, named, parseOptions, refuseOption, requireAgreement, seed, whole } from "./options.ts";
import type { Points } from "./points.ts";
import { commonFields, type Frame, Run } from "./run.ts";
import { Sample } from "./sample.ts";
import { type Steps, stepper } from "./stepper.ts";
import { complete, drive, type Work } from "./work.ts";

export interface KMeansOptions {
  k?: number;
  start?: { means: number[][] };
  seed?: number;
  maxIterations?: number;
}

export interface KMeansFrame extends Frame {
  means: number[][];
  counts: number[];
  squaredError: number;
}

const schema = named({ k: v.optional(whole), start: v.optional(named({ means: matrix })), seed, maxIterations });

export class KMeansRun extends Run<KMeansFrame, Cpp.KMeansFrame> {
  readonly #core: Core;
  readonly #sample: Sample;

  /** @internal */
  constructor(core: Core, sample: Sample, steps: Steps<Cpp.KMeansFrame>) {
    super({
      ...steps,
      publish: (state) => ({
        ...commonFields(state),
        means: state.means.map((mean) => [...mean]),
        counts: [...state.sums.counts],
        squaredError: state.squaredError,
      }),
      bytes: ({ means }) => 600 + 4 * means.length * (64 + 8 * sample.dimensions),
    });
    this.#core = core;
    this.#sample = sample;
  }

  /** The cluster of each point. */
  labels(frame?: number | KMeansFrame): Int32Array {
    return complete(this.slicedLabels(frame));
  }

  *slicedLabels(frame?: number | KMeansFrame): Work<Int32Array> {
    return yield* drive(this.#core, this.#core.kmeansLabels(this.#sample.handle(), this.state(frame)));
  }

  /** The arithmetic of the frame's latest assignment, at the point with this index. */
  working(point: number, frame?: number | KMeansFrame): Cpp.KMeansWorking {
    return this.#core.kmeansWorking(
      this.#sample.handle(),
      this.state(frame),
      parseOptions(named({ point: whole }), { point }).point,
    );
  }
}

export function* kmeans(core: Core, points: Points, options: KMeansOptions): Work<KMeansRun> {
  const o = parseOptions(schema, options);
  const sample = yield* Sample.sliced(core, points);
  if (o.start) requireAgreement(o.k, o.start.means);
  const k = o.start?.means.length ?? o.k ?? refuseOption("k", "or start must be given");
  const means =
    o.start?.means ?? (yield* drive(core, core.bestKmeansStart(sample.handle(), k, o.seed, o.maxIterations)));
  const steps = yield* stepper<Cpp.KMeansFrame>(core, 5 * sample.size, (states, report) => {
    const last = states.at(-1);
    return last
      ? core.takeUpKmeans(sample.handle(), last, o.maxIterations, report)
      : core.startKmeans(sample.handle(), means, o.maxIterations, report);
  });
  return new KMeansRun(core, sample, steps);
}
