import type { Classifier } from "./classifier.ts";
import type { Core, Cpp } from "./core.ts";
import { Mixture } from "./mixture.ts";
import type { SHAPES } from "./names.ts";
import { named, parseOptions, refuseOption, seed, whole } from "./options.ts";
import type { Sample } from "./sample.ts";
import { complete, drive, type Work } from "./work.ts";

export type Shape = (typeof SHAPES)[number];

const drawSchema = named({ m: whole, seed });

/** Classes whose true probabilities and densities are known. */
export class Population {
  readonly #core: Core;
  readonly #parameters: Cpp.Population;

  /** @internal */
  constructor(core: Core, parameters: Cpp.Population) {
    this.#core = core;
    this.#parameters = parameters;
  }

  /** A copy. */
  get parameters(): Cpp.Population {
    return structuredClone(this.#parameters);
  }

  /** m points and their classes. With one seed, a larger sample begins with the smaller one. */
  draw(options: { m: number; seed?: number }): Cpp.Drawn {
    return complete(this.drawing(options));
  }

  /** The same in slices. */
  *drawing(options: { m: number; seed?: number }): Work<Cpp.Drawn> {
    const o = parseOptions(drawSchema, options);
    return yield* drive(this.#core, this.#core.draw(this.#parameters, o.m, o.seed));
  }

  /** The density of a point whose class is not known. */
  pooled(): Mixture {
    return new Mixture(this.#core, this.#core.pooled(this.#parameters));
  }

  /** How a classifier does on the whole population. Its classes must be 0, 1, … in the population's order. */
  *risk(classifier: Classifier<number>): Work<Cpp.Risk> {
    if (classifier.classes.some((label, y) => Number(label) !== y))
      refuseOption("classes", "must be 0, 1, … in order; give them as an option");
    return yield* drive(this.#core, this.#core.risk(classifier.handle(), this.#parameters));
  }

  /** The least risk that any rule can have. With no losses, its `error` is the Bayes error. */
  *bayesRisk(losses?: number[]): Work<Cpp.Risk> {
    return yield* drive(this.#core, this.#core.bayesRisk(this.#parameters, { priors: undefined, losses }));
  }

  marginal(features: number[]): Population {
    return new Population(this.#core, this.#core.populationMarginal(this.#parameters, features));
  }

  /** The same classes in the standard units of a sample. */
  standardised(sample: Sample): Population {
    return new Population(this.#core, this.#core.standardisedPopulation(this.#parameters, sample.handle()));
  }
}
