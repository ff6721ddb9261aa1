import { copyOf } from "./copy.ts";
import type { Core, Cpp } from "./core.ts";
import { refuseOption } from "./options.ts";
import { type Points, type Rows, toRows } from "./points.ts";
import { inBatches, type Work } from "./work.ts";

/** Each call copies the parameters in, which takes about as long as this many queries do. */
const LEAST_BATCH = 128;

/** The density p(x) = Σ wⱼ φ(x, θⱼ) of one frame or class. */
export class Mixture {
  readonly #core: Core;
  readonly #parameters: Cpp.Mixture;

  /** @internal */
  constructor(core: Core, parameters: Cpp.Mixture) {
    this.#core = core;
    this.#parameters = parameters;
  }

  /** A copy, since the run or the classifier that made this mixture goes on using its own. */
  get parameters(): Cpp.Mixture {
    return copyOf(this.#parameters);
  }

  get size(): number {
    return this.#parameters.weights.length;
  }

  get dimensions(): number {
    return this.#component(0).mean.length;
  }

  density(queries: Points): Float64Array {
    return this.#core.mixtureDensity(this.#parameters, toRows(queries, this.dimensions));
  }

  logDensity(queries: Points): Float64Array {
    return this.#core.mixtureLogDensity(this.#parameters, toRows(queries, this.dimensions));
  }

  /** A row of k numbers for each query. */
  responsibilities(queries: Points): Rows {
    return this.#core.responsibilities(this.#parameters, toRows(queries, this.dimensions));
  }

  /** For each query, the component with the largest responsibility. */
  likeliest(queries: Points): Int32Array {
    return this.#core.likeliest(this.#parameters, toRows(queries, this.dimensions));
  }

  *slicedResponsibilities(queries: Points): Work<Rows> {
    const answer = (batch: Rows) => this.responsibilities(batch).values;
    const values = yield* inBatches(toRows(queries, this.dimensions), answer, this.size, { least: LEAST_BATCH });
    return { values, dimensions: this.size };
  }

  *slicedLikeliest(queries: Points): Work<Int32Array> {
    const answer = (batch: Rows) => this.likeliest(batch);
    return new Int32Array(yield* inBatches(toRows(queries, this.dimensions), answer, 1, { least: LEAST_BATCH }));
  }

  /** The arithmetic of the E-step at one point. */
  working(point: number[]): Cpp.MixtureWorking {
    return this.#core.mixtureWorking(this.#parameters, point);
  }

  /** The mixture of some of the features alone. */
  marginal(features: number[]): Mixture {
    return new Mixture(this.#core, this.#core.marginal(this.#parameters, features));
  }

  /** The term wⱼ φ(x, θⱼ) alone. */
  term(j: number): Mixture {
    const parameters = {
      ...this.#parameters,
      weights: this.#parameters.weights.slice(j, j + 1),
      components: [this.#component(j)],
    };
    return new Mixture(this.#core, parameters);
  }

  /** For a mixture in the plane, the polygon where component j is `radius` deviations from its mean. Counts have none. */
  contour(j: number, radius: number): number[][] {
    return this.#core.contour(this.#parameters.family, this.#component(j), radius);
  }

  #component(j: number): Cpp.Component {
    return this.#parameters.components[j] ?? refuseOption("component", `must be from 0 to ${this.size - 1}`);
  }
}
