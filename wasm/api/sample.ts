import type { Core, Cpp } from "./core.ts";
import { type Points, type Rows, rowCount, toRows } from "./points.ts";

/** A checked copy of some points. Pass it to several calls, and the points are copied and checked only once. */
export class Sample implements Rows {
  readonly values: Float64Array;
  readonly dimensions: number;
  readonly size: number;
  readonly summary: Cpp.Summary;
  /** @internal */
  readonly handle: () => Cpp.Sample;
  readonly #core: Core;

  /** @internal */
  static from(core: Core, points: Points): Sample {
    return points instanceof Sample && points.#core === core ? points : new Sample(core, points);
  }

  private constructor(core: Core, points: Points) {
    const rows = toRows(points);
    this.size = rowCount(rows);
    core.checkSize(this.size, rows.dimensions);
    this.values = rows.values.slice();
    this.dimensions = rows.dimensions;
    this.#core = core;
    this.handle = core.cache.add(this.values.byteLength, () => core.makeSample(this));
    this.summary = core.summary(this.handle());
  }

  /** Points measured from this sample's mean, in units of its standard deviations. */
  standardise(points: Points = this): Rows {
    return this.#core.standardise(this.handle(), toRows(points));
  }

  histogram(feature: number): Cpp.Histogram {
    return this.#core.histogram(this.handle(), feature);
  }

  /** How many different points there are. Counting stops at `enough`. */
  distinctPoints(enough: number): number {
    return this.#core.distinctPoints(this.handle(), enough);
  }
}
