import type { Cached } from "./cache.ts";
import type { Core, Cpp } from "./core.ts";
import { mapRows } from "./parts.ts";
import { type Points, type Rows, rowCount, toRows } from "./points.ts";
import { complete, drive, type Work } from "./work.ts";

/** Fewer values than this are copied in one go. */
const QUICK_COPY = 2 ** 22;

/** A checked copy of some points. Pass it to several calls, and the points are copied and checked only once. */
export class Sample implements Rows {
  readonly values: Float64Array;
  readonly dimensions: number;
  readonly size: number;
  readonly summary: Cpp.Summary;
  /** @internal */
  readonly handle: Cached<Cpp.Sample>;
  readonly #core: Core;

  /** @internal */
  static from(core: Core, points: Points): Sample {
    return complete(Sample.sliced(core, points));
  }

  /** @internal Without `copy`, it keeps the caller's own array, which must then stay as it is. */
  static *sliced(core: Core, points: Points, copy = true): Work<Sample> {
    if (points instanceof Sample && points.#core === core) return points;
    const rows = toRows(points);
    const { dimensions } = rows;
    core.checkSize(rowCount(rows), dimensions);
    let { values } = rows;
    if (copy && values === (points as Rows).values)
      values = values.length < QUICK_COPY ? values.slice() : (yield* mapRows(rows, (part) => part)).values;
    const read = () => drive(core, core.makeSample({ values, dimensions }));
    const handle = core.cache.add(values.byteLength, () => complete(read()), yield* read());
    return new Sample(core, { values, dimensions }, handle);
  }

  /** @internal Lends a sample to some work whose result keeps nothing of it. That saves a copy, and frees it at once. */
  static *lend<T>(core: Core, points: Points, use: (sample: Sample) => Work<T>): Work<T> {
    const sample = yield* Sample.sliced(core, points, false);
    try {
      return yield* sample.handle.during(use(sample));
    } finally {
      if (sample !== points) sample.release();
    }
  }

  private constructor(core: Core, rows: Rows, handle: Cached<Cpp.Sample>) {
    this.values = rows.values;
    this.dimensions = rows.dimensions;
    this.size = rowCount(rows);
    this.#core = core;
    this.handle = handle;
    this.summary = core.summary(handle());
  }

  /** Points measured from this sample's mean, in units of its standard deviations. */
  standardise(points: Points = this): Rows {
    return this.#core.standardise(this.handle(), toRows(points));
  }

  /** Frees the module's copy of the points, without waiting for others to push it out. It is made again if needed. */
  release(): void {
    this.handle.drop();
  }

  histogram(feature: number): Cpp.Histogram {
    return this.#core.histogram(this.handle(), feature);
  }

  /** How many different points there are. Counting stops at `enough`. */
  distinctPoints(enough: number): number {
    return this.#core.distinctPoints(this.handle(), enough);
  }
}
