import * as v from "valibot";
import { type BicCandidate, candidatesOf } from "./bic.ts";
import type { Core, Cpp } from "./core.ts";
import { type FamilyOptions, familyOf, familyShape } from "./family.ts";
import { Mixture } from "./mixture.ts";
import { FAMILIES, type Family } from "./names.ts";
import {
  delta,
  listOf,
  matrix,
  maxIterations,
  named,
  oneOf,
  parseOptions,
  real,
  refuseOption,
  requireAgreement,
  seed,
  whole,
} from "./options.ts";
import { type Points, toLists } from "./points.ts";
import { commonFields, type Frame, Run } from "./run.ts";
import { Sample } from "./sample.ts";
import { isMidway, type Steps, stepper } from "./stepper.ts";
import { complete, drive, type Work } from "./work.ts";

export interface EmStart {
  means: number[][];
  weights?: number[];
  covariances?: number[][][];
  /** In place of `covariances` for the Laplace family. The families of counts have neither. */
  scales?: number[][];
}

export interface EmOptions extends FamilyOptions {
  k?: number | "bic";
  delta?: number;
  start?: EmStart;
  fixed?: (keyof EmStart)[];
  seed?: number;
  maxIterations?: number;
}

export interface EmFrame extends Frame, EmStart {
  weights: number[];
  logLikelihood: number;
  bic: number;
  /** max |g − g′|, on an `expect` frame that has an earlier one. */
  change: number | null;
  /** Σᵢ gᵢⱼ for each component, on a `maximize` frame. */
  masses?: number[];
  /** |U|, on an `inspect` frame. */
  unexplained?: number;
}

const schema = named({
  k: v.optional(v.union([whole, v.literal("bic")], 'must be a whole number or "bic"')),
  delta,
  ...familyShape,
  start: v.optional(
    named({
      means: matrix,
      weights: v.optional(listOf(real)),
      covariances: v.optional(listOf(matrix)),
      scales: v.optional(matrix),
    }),
  ),
  fixed: v.optional(listOf(oneOf(["weights", "means", "covariances", "scales"])), []),
  seed,
  maxIterations,
});

function publish(state: Cpp.EmFrame): EmFrame {
  const { family, weights, components } = state.mixture;
  const { spread } = FAMILIES[family.name];
  // A short run spends much of its time here, and `...` on objects is slow.
  const frame: EmFrame = Object.assign(commonFields(state), {
    weights: weights.slice(),
    means: components.map(({ mean }) => mean.slice()),
    logLikelihood: state.logLikelihood,
    bic: state.bic,
    change: state.change ?? null,
  });
  if (spread === "scales") frame.scales = components.map((theta) => theta.spread.flat());
  if (spread === "covariances") frame.covariances = components.map((theta) => theta.spread.map((row) => row.slice()));
  if (state.masses.length > 0) frame.masses = state.masses.slice();
  if (state.unexplained !== undefined) frame.unexplained = state.unexplained;
  return frame;
}

/** A state has a mean, a spread and perhaps its whitening for each component, and a frame has the first two again. */
function bytesOf({ mixture: { components } }: Cpp.EmFrame): number {
  const { mean, whitening } = components[0] as Cpp.Component;
  return 600 + components.length * (3 * whitening.length + 5) * (64 + 8 * mean.length);
}

export class EmRun extends Run<EmFrame, Cpp.EmFrame> {
  /** @internal */
  protected readonly core: Core;
  protected readonly sample: Sample;

  /** @internal */
  constructor(
    core: Core,
    sample: Sample,
    steps: Steps<Cpp.EmFrame>,
    /** With `k: "bic"`: each k that was tried. */
    readonly candidates?: BicCandidate[],
  ) {
    // The frame of an E-step comes without its mixture, which is that of the frame before.
    const more = (states: readonly Cpp.EmFrame[]) => {
      const fresh = steps.more(states);
      for (const [n, state] of fresh.entries())
        if (state.phase === "expect") state.mixture = ((fresh[n - 1] ?? states.at(-1)) as Cpp.EmFrame).mixture;
      return fresh;
    };
    super({ ...steps, more, publish, bytes: bytesOf });
    this.core = core;
    this.sample = sample;
  }

  mixture(frame?: number | EmFrame): Mixture {
    return new Mixture(this.core, this.state(frame).mixture);
  }

  /** m lists of k numbers. */
  responsibilities(frame?: number | EmFrame): number[][] {
    return toLists(this.mixture(frame).responsibilities(this.sample));
  }

  logDensity(queries: Points, frame?: number | EmFrame): Float64Array {
    return this.mixture(frame).logDensity(queries);
  }

  /** The frame whose mixture shared out the points that this one works with. For an M-step, that is the one before. */
  sharing(frame?: number | EmFrame): EmFrame {
    const index = this.indexOf(frame);
    return this.frames[this.state(index).phase === "maximize" ? index - 1 : index] as EmFrame;
  }

  /** The indices of the points that a collapsed component has shrunk onto. None if the frame is no collapse. */
  caught(frame?: number | EmFrame): Int32Array {
    return complete(this.slicedCaught(frame));
  }

  *slicedCaught(frame?: number | EmFrame): Work<Int32Array> {
    const state = this.state(frame);
    if (!state.notes.some(({ code }) => code === "collapsed")) return new Int32Array();
    const { mixture } = this.state(this.sharing(frame));
    return yield* drive(this.core, this.core.caughtPoints(this.sample.handle(), state, mixture));
  }

  /** Rows of (t, log-likelihood, lower bound) along the line of one M-step, which goes from t = 0 to 1. */
  *lowerBound(maximizeFrame: number, places: number[]): Work<number[][]> {
    const [before, after] = [this.state(maximizeFrame - 1).mixture, this.state(maximizeFrame).mixture];
    return yield* drive(this.core, this.core.lowerBoundProfile(this.sample.handle(), before, after, places));
  }

  /** For two components on a line: the log-likelihood as both means run over `axis`, and its peaks. */
  *landscape(axis: number[]): Work<Cpp.LikelihoodLandscape> {
    return yield* drive(this.core, this.core.likelihoodLandscape(this.sample.handle(), this.state(0).mixture, axis));
  }
}

function spreadsOf(start: EmStart, family: Family): number[][][] | undefined {
  const { spread } = FAMILIES[family];
  for (const name of ["covariances", "scales"] as const)
    if (start[name] && name !== spread)
      refuseOption("start", `takes ${spread ?? "only means and weights"} in the ${family} family, and no ${name}`);
  return start.covariances ?? start.scales?.map((scales) => scales.map((scale) => [scale]));
}

const MOST_KNOWN_BYTES = 2 ** 25;

/** A start of our own is run to its end, to see that it does not collapse. This keeps what it can of that run. */
function frameKeeper() {
  const known: Cpp.EmFrame[] = [];
  const keep = (state: Cpp.EmFrame) => {
    if (state.phase === "start") known.length = 0;
    if (known.length * bytesOf(known[0] ?? state) < MOST_KNOWN_BYTES || isMidway(known.at(-1) ?? state))
      known.push(state);
  };
  return { known, keep };
}

/** The sample, the settings and the start, as the C++ takes them. */
function* prepare(core: Core, points: Points, options: EmOptions) {
  const o = parseOptions(schema, options);
  const family = familyOf(o);
  const sample = yield* Sample.sliced(core, points);
  const holds = (name: keyof EmStart) => o.fixed.includes(name);
  const fixed = { weights: holds("weights"), means: holds("means"), spreads: holds("covariances") || holds("scales") };
  const settings = { delta: o.delta, maxIterations: o.maxIterations, fixed };

  if (o.start) {
    requireAgreement(o.k, o.start.means);
    const given = { means: o.start.means, weights: o.start.weights, spreads: spreadsOf(o.start, o.family) };
    return { sample, settings, start: yield* drive(core, core.completeStart(sample.handle(), family, given)) };
  }
  if (o.fixed.length > 0) refuseOption("fixed", "needs a start");
  const k = o.k ?? refuseOption("k", "or start must be given");
  if (k !== "bic") {
    const { known, keep } = frameKeeper();
    const { start } = yield* drive(core, core.fitMixture(sample.handle(), family, k, o.seed, settings, keep));
    return { sample, settings, start, known };
  }
  const choice = yield* drive(core, core.chooseByBic(sample.handle(), family, o.seed, settings, undefined));
  return { sample, settings, start: choice.fit.start, candidates: candidatesOf(choice.scores) };
}

export function* em(core: Core, points: Points, options: EmOptions): Work<EmRun> {
  const { sample, settings, start, candidates, known } = yield* prepare(core, points, options);
  const takeUp = (states: readonly Cpp.EmFrame[], report: (state: Cpp.EmFrame) => void) => {
    const last = states.at(-1);
    return last
      ? core.takeUpEm(sample.handle(), last, settings, report)
      : core.startEm(sample.handle(), start, settings, report);
  };
  const steps = yield* stepper(core, 8 * sample.size * start.weights.length, takeUp, known);
  return new EmRun(core, sample, steps, candidates);
}

/** Whether the run that `em` would give collapses. It keeps no frames. */
export function* collapses(core: Core, points: Points, options: EmOptions): Work<boolean> {
  const { sample, settings, start } = yield* prepare(core, points, options);
  return yield* drive(core, core.collapses(sample.handle(), start, settings));
}
