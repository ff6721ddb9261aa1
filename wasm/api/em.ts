import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { type Family, Mixture } from "./mixture.ts";
import { FAMILIES } from "./names.ts";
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
import { commonFields, type Frame, type Method, Run } from "./run.ts";
import { Sample } from "./sample.ts";
import { drive, type Work } from "./work.ts";

export interface EmStart {
  means: number[][];
  weights?: number[];
  covariances?: number[][][];
  /** In place of `covariances` for the Laplace family. */
  scales?: number[][];
}

export interface EmOptions {
  k?: number | "bic";
  delta?: number;
  family?: Family;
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

export const family = v.optional(oneOf(FAMILIES), "gaussian");

const schema = named({
  k: v.optional(v.union([whole, v.literal("bic")], 'must be a whole number or "bic"')),
  delta,
  family,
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
  return {
    ...commonFields(state),
    weights: [...weights],
    means: components.map(({ mean }) => [...mean]),
    ...(family === "laplace"
      ? { scales: components.map(({ spread }) => spread.map((row, f) => row[f] as number)) }
      : { covariances: components.map(({ spread }) => spread.map((row) => [...row])) }),
    logLikelihood: state.logLikelihood,
    bic: state.bic,
    change: state.change ?? null,
    ...(state.masses.length > 0 && { masses: [...state.masses] }),
    ...(state.unexplained !== undefined && { unexplained: state.unexplained }),
  };
}

export class EmRun extends Run<EmFrame, Cpp.EmFrame> {
  /** @internal */
  protected readonly core: Core;
  protected readonly sample: Sample;

  /** @internal */
  constructor(core: Core, sample: Sample, method: Pick<Method<Cpp.EmFrame, EmFrame>, "start" | "more">) {
    const d = sample.dimensions;
    super({ ...method, publish, bytes: ({ mixture }) => 600 + mixture.weights.length * (3 * d + 5) * (64 + 8 * d) });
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
  if (family === "laplace" ? start.covariances : start.scales)
    refuseOption("start", "takes scales in the laplace family, and covariances in the others");
  return (
    start.covariances ??
    start.scales?.map((scales) => scales.map((scale, f) => scales.map((_, c) => (c === f ? scale : 0))))
  );
}

export function* em(core: Core, points: Points, options: EmOptions): Work<EmRun> {
  const o = parseOptions(schema, options);
  const sample = Sample.from(core, points);
  const holds = (name: keyof EmStart) => o.fixed.includes(name);
  const fixed = { weights: holds("weights"), means: holds("means"), spreads: holds("covariances") || holds("scales") };
  const settings = { delta: o.delta, maxIterations: o.maxIterations, fixed };

  let start: Cpp.Mixture;
  if (o.start) {
    requireAgreement(o.k, o.start.means);
    const given = { means: o.start.means, weights: o.start.weights, spreads: spreadsOf(o.start, o.family) };
    start = core.completeStart(sample.handle(), o.family, given);
  } else {
    if (o.fixed.length > 0) refuseOption("fixed", "needs a start");
    let k = o.k ?? refuseOption("k", "or start must be given");
    if (k === "bic")
      k = (yield* drive(core, core.fitMixtureByBic(sample.handle(), o.family, o.seed, settings))).mixture.weights
        .length;
    start = yield* drive(core, core.bestEmStart(sample.handle(), o.family, k, o.seed));
  }
  return new EmRun(core, sample, {
    start: core.emStart(sample.handle(), start, settings),
    more: (states, count) => core.emFrames(sample.handle(), states.at(-1) as Cpp.EmFrame, settings, count),
  });
}

/** The last frames of EM for k = 1, 2, …, and which of them BIC picks. */
export interface BicTable {
  fits: EmFrame[];
  best: number;
  /** Whether every k has been tried. */
  complete: boolean;
}

const bicSchema = named({ delta, family, seed, maxIterations });

/** Fits k = 1…9 in turn, as `k: "bic"` does, and calls `onFit` with the table so far. */
export function* bicTable(
  core: Core,
  points: Points,
  options: Pick<EmOptions, "delta" | "family" | "seed" | "maxIterations">,
  onFit?: (table: BicTable) => void,
): Work<BicTable> {
  const { family, seed, ...limits } = parseOptions(bicSchema, options);
  const sample = Sample.from(core, points);
  const settings = { ...limits, fixed: { weights: false, means: false, spreads: false } };
  const states: Cpp.EmFrame[] = [];
  const most = sample.distinctPoints(core.mostComponentsByBic);
  const table = () => ({ fits: states.map(publish), best: core.lowestBic(states), complete: states.length === most });
  for (let k = 1; k <= most; k++) {
    states.push(yield* drive(core, core.fitMixture(sample.handle(), family, k, seed, settings)));
    onFit?.(table());
    yield k / most;
  }
  return table();
}
