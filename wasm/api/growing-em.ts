import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { type EmFrame, EmRun } from "./em.ts";
import { type FamilyOptions, familyOf, familyShape } from "./family.ts";
import { delta, flag, maxIterations, named, parseOptions, real, seed, whole } from "./options.ts";
import type { Points } from "./points.ts";
import { Sample } from "./sample.ts";

export interface GrowingEmOptions extends FamilyOptions {
  r?: number;
  m0?: number;
  delta?: number;
  guard?: boolean;
  maxComponents?: number;
  /** For each round. */
  maxIterations?: number;
  /** Accepted as by every run, though growth draws nothing at random. */
  seed?: number;
}

const schema = named({
  r: v.optional(real, 3),
  m0: v.optional(whole, 10),
  delta,
  ...familyShape,
  guard: v.optional(flag, true),
  maxComponents: v.optional(whole, 12),
  maxIterations,
  seed,
});

export class GrowingEmRun extends EmRun {
  readonly #r: number;

  /** @internal */
  constructor(core: Core, points: Points, options?: GrowingEmOptions) {
    const given = parseOptions(schema, options);
    const o = { ...given, family: familyOf(given) };
    const sample = Sample.from(core, points);
    const start = core.growthStart(sample.handle(), o);
    super(core, sample, {
      start,
      more(states, count) {
        const kept = states.findLast(({ phase }) => phase === "inspect") ?? start;
        return core.growthFrames(sample.handle(), o, kept, states.at(-1) as Cpp.EmFrame, count);
      },
    });
    this.#r = o.r;
  }

  /** Each p(xᵢ), the highest of them, that divided by R, and the points below it. */
  inspection(frame?: number | EmFrame): Cpp.Inspected {
    return this.core.inspect(this.sample.handle(), this.state(frame).mixture, this.#r);
  }

  /** The indices of the points of U. */
  unexplained(frame?: number | EmFrame): Int32Array {
    return this.inspection(frame).unexplained;
  }
}
