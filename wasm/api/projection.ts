import type { Core, Cpp } from "./core.ts";
import { type Label, Labelled } from "./labelled.ts";
import { Mixture } from "./mixture.ts";
import { named, parseOptions, whole } from "./options.ts";
import { type Points, type Rows, rowCount, toRows } from "./points.ts";
import { Sample } from "./sample.ts";
import { drive, type Work } from "./work.ts";

/** The coordinates z = A (x − c) on a few axes. */
export class Projection {
  readonly #core: Core;
  readonly #parameters: Cpp.Projection;

  /** @internal */
  constructor(core: Core, parameters: Cpp.Projection) {
    this.#core = core;
    this.#parameters = parameters;
  }

  /** A copy: c as `centre`, the rows of A as `axes`, and for each the move of x that adds 1 to it, as `directions`. */
  get parameters(): Cpp.Projection {
    return structuredClone(this.#parameters);
  }

  /** Each axis's share of the variance: of all of it for principal axes, and of that between the classes for Fisher's. */
  get shares(): number[] {
    return [...this.#parameters.shares];
  }

  project(points: Points): Rows {
    const core = this.#core;
    if (points instanceof Sample) return core.projectSample(this.#parameters, Sample.from(core, points).handle());
    const rows = toRows(points);
    core.checkSize(rowCount(rows), rows.dimensions);
    return core.project(this.#parameters, rows);
  }

  /** The density of z, for a mixture of Gaussians. It may be of only some `features`, if the rest are constant. */
  projectGaussians(mixture: Mixture, features?: readonly number[]): Mixture {
    const { centre, axes, ...rest } = this.#parameters;
    const kept = (row: number[]) => row.filter((_, f) => features?.includes(f) ?? true);
    const projection = { ...rest, centre: kept(centre), axes: axes.map(kept) };
    return new Mixture(this.#core, this.#core.projectGaussians(projection, mixture.parameters));
  }
}

const checked = (count: number) => parseOptions(named({ count: whole }), { count }).count;

export const principalAxes = (core: Core, points: Points, count = 2): Work<Projection> =>
  Sample.lend(core, points, function* (sample) {
    return new Projection(core, yield* drive(core, core.principalAxes(sample.handle(), checked(count))));
  });

export const fisherAxes = (core: Core, points: Points, labels: ArrayLike<Label>, count = 2): Work<Projection> =>
  Sample.lend(core, points, function* (sample) {
    const data = new Labelled(core, sample, labels, {});
    data.handle.drop();
    try {
      const work = core.fisherAxes(sample.handle(), data.indices, data.classes.length, checked(count));
      return new Projection(core, yield* drive(core, work));
    } catch (error) {
      throw data.named(error);
    }
  });
