import type { Core, Cpp } from "./core.ts";
import { type Points, type Rows, rowCount, toRows } from "./points.ts";

/** A checked copy of the m × m distances among some objects. Like a `Sample`, it serves many calls. */
export class Distances implements Rows {
  readonly values: Float64Array;
  readonly dimensions: number;
  /** @internal */
  readonly handle: () => Cpp.Distances;
  readonly #core: Core;

  /** @internal */
  static from(core: Core, table: Points): Distances {
    return table instanceof Distances && table.#core === core ? table : new Distances(core, table);
  }

  private constructor(core: Core, table: Points) {
    const rows = toRows(table);
    core.checkDistanceShape(rowCount(rows), rows.dimensions);
    this.values = rows.values.slice();
    this.dimensions = rows.dimensions;
    this.#core = core;
    this.handle = core.cache.add(this.values.byteLength, () => core.makeDistances(this));
    this.handle();
  }
}
