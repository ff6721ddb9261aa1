import * as v from "valibot";
import type { Cached } from "./cache.ts";
import type { Core, Cpp } from "./core.ts";
import { KERNELS, METRICS } from "./names.ts";
import { listOf, mostPoints, named, oneOf, parseOptions, real, refuseOption, whole } from "./options.ts";
import { type Points, toRows } from "./points.ts";
import { Sample } from "./sample.ts";
import { drive, inBatches, type Work } from "./work.ts";

export type Kernel = Cpp.WidthOptions["kernel"];
export type Metric = Cpp.WidthOptions["metric"];

export interface ParzenOptions {
  kernel?: Kernel;
  /** For a single `h`, or `k`. Widths per feature need no metric. */
  metric?: Metric;
  h?: number | number[] | "leave-one-out";
  k?: number;
}

export const windowShape = {
  kernel: v.optional(oneOf(KERNELS), "gaussian"),
  metric: v.optional(oneOf(METRICS), "euclidean"),
};

/** A classifier can do without the volume of its window, and so can take distances in place of points. */
export const classWindowShape = {
  ...windowShape,
  metric: v.optional(oneOf([...METRICS, "precomputed"]), "euclidean"),
};

export type ClassMetric = Metric | "precomputed";

/** The C++ tells distances from points by their type, and does not read the metric then. */
export const metricOf = (metric: ClassMetric): Metric => (metric === "precomputed" ? "euclidean" : metric);

export const windowSize = {
  h: v.optional(
    v.union([real, listOf(real), v.literal("leave-one-out")], 'must be a number, a list of numbers or "leave-one-out"'),
  ),
  k: v.optional(whole),
};

const schema = named({ ...windowShape, ...windowSize });

const gridAxis = named({ from: real, to: real, count: whole });
const gridSchema = named({ x: gridAxis, y: gridAxis });

export class Parzen {
  readonly #core: Core;
  readonly #sample: Sample;
  readonly #whole: Cached<Cpp.Parzen>;
  readonly #terms?: [first: number, end: number];

  /** @internal */
  constructor(
    core: Core,
    sample: Sample,
    /** As given or chosen; null for a variable window. */
    readonly h: number | number[] | null,
    whole: Cached<Cpp.Parzen>,
    terms?: [number, number],
  ) {
    this.#core = core;
    this.#sample = sample;
    this.#whole = whole;
    this.#terms = terms;
    this.#use(() => {}); // Bad options fail here rather than at the first query.
  }

  /** Builds the k-d tree in slices. Otherwise the first query does, in one go. */
  *prepare(): Work<void> {
    yield* this.#whole.during(drive(this.#core, this.#core.prepareParzen(this.#whole())));
  }

  density(queries: Points): Float64Array {
    return this.#use((parzen) => this.#core.parzenDensity(parzen, toRows(queries, this.#sample.dimensions)));
  }

  /** The same for many queries, in slices. */
  *densities(queries: Points): Work<Float64Array> {
    const { dimensions, values } = this.#sample;
    const rows = toRows(queries, dimensions);
    yield* this.prepare();
    return yield* this.#whole.during(inBatches(rows, (batch) => this.density(batch), 1, { reads: values.length }));
  }

  logDensity(queries: Points): Float64Array {
    return this.#use((parzen) => this.#core.parzenLogDensity(parzen, toRows(queries, this.#sample.dimensions)));
  }

  /**
   * The density on a grid, row by row, within 0.1% of its peak: for drawing only. Undefined unless the window is a
   * fixed Gaussian on a line or in the plane, and not very narrow; `density` is then the way.
   */
  quickPicture(x: Cpp.GridAxis, y: Cpp.GridAxis = { from: 0, to: 0, count: 1 }): Float64Array | undefined {
    const values = this.#use((parzen) => this.#core.quickPicture(parzen, parseOptions(gridSchema, { x, y })));
    return values.length > 0 ? values : undefined;
  }

  /** The arithmetic of the estimate at one point. */
  working(point: number[]): Cpp.ParzenWorking {
    return this.#use((parzen) => this.#core.parzenWorking(parzen, point));
  }

  /** Only the terms first ≤ i < end of the sum, with the same windows and the same divisor m. */
  terms(first: number, end: number): Parzen {
    return new Parzen(this.#core, this.#sample, this.h, this.#whole, [first, end]);
  }

  /** A part is quick to make of the whole, so it takes no room in the cache. */
  #use<T>(call: (parzen: Cpp.Parzen) => T): T {
    if (!this.#terms) return call(this.#whole());
    const part = this.#core.parzenTerms(this.#whole(), ...this.#terms);
    try {
      return call(part);
    } finally {
      part.delete();
    }
  }
}

/** The options as the C++ takes them. */
export function windowOptions(
  shape: { kernel: Kernel; metric: ClassMetric },
  h?: number | number[],
  k?: number,
): Cpp.ParzenOptions {
  if (h !== undefined && k !== undefined) refuseOption("h", "and k cannot both be given");
  const [width, widths] = typeof h === "number" ? [h, undefined] : [undefined, h?.slice()];
  return { kernel: shape.kernel, metric: metricOf(shape.metric), h: width, widths, neighbours: k };
}

export function* parzen(core: Core, points: Points, options?: ParzenOptions): Work<Parzen> {
  const { k, h: asked, ...shape } = parseOptions(schema, options);
  const sample = yield* Sample.sliced(core, points);
  let h = asked === "leave-one-out" ? yield* leaveOneOutWidth(core, sample, shape) : asked;
  if (k === undefined) h ??= yield* defaultWidths(core, sample, shape.kernel);
  const settings = windowOptions(shape, h, k);
  const whole = core.cache.add(2 * sample.values.byteLength, () => core.makeParzen(sample.handle(), settings));
  return new Parzen(core, sample, h ?? null, whole);
}

/** The rule of thumb for each feature. With `classifying`, a constant feature takes the least of the others. */
export function* defaultWidths(core: Core, points: Points, kernel: Kernel, classifying = false): Work<number[]> {
  const shape = parseOptions(named({ kernel: oneOf(KERNELS) }), { kernel });
  return yield* drive(core, core.defaultWidths(Sample.from(core, points).handle(), shape.kernel, classifying));
}

export interface WidthOptions {
  kernel?: Kernel;
  metric?: Metric;
  /** Cross-validate on a subsample of at most this many of the points, each against the whole sample. */
  mostPoints?: number;
}

const widthSchema = named({
  ...windowShape,
  mostPoints,
});

/** The h that maximises Σ ln p̂₋ᵢ(xᵢ). */
export function* leaveOneOutWidth(core: Core, points: Points, options?: WidthOptions): Work<number> {
  return yield* drive(
    core,
    core.leaveOneOutWidth(Sample.from(core, points).handle(), parseOptions(widthSchema, options)),
  );
}

/** Σ ln p̂₋ᵢ(xᵢ) for each of the widths. */
export function* leaveOneOutLikelihoods(
  core: Core,
  points: Points,
  widths: number[],
  options?: WidthOptions,
): Work<number[]> {
  return yield* drive(
    core,
    core.leaveOneOutLikelihoods(Sample.from(core, points).handle(), parseOptions(widthSchema, options), widths),
  );
}
