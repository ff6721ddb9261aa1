import * as v from "valibot";
import type { Core, Cpp } from "./core.ts";
import { type EmFrame, EmRun } from "./em.ts";
import { type FamilyOptions, familyOf, familyShape } from "./family.ts";
import { delta, flag, maxIterations, named, parseOptions, real, seed, whole } from "./options.ts";
import type { Points } from "./points.ts";
import { Sample } from "./sample.ts";
import { type Steps, stepper } from "./stepper.ts";
import { complete, drive, type Work } from "./work.ts";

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
  constructor(core: Core, sample: Sample, steps: Steps<Cpp.EmFrame>, r: number) {
    super(core, sample, steps);
    this.#r = r;
  }

  /** Each p(xᵢ), the highest of them, that divided by R, and the points below it. */
  inspection(frame?: number | EmFrame): Cpp.Inspected {
    return complete(this.slicedInspection(frame));
  }

  *slicedInspection(frame?: number | EmFrame): Work<Cpp.Inspected> {
    return yield* drive(this.core, this.core.inspect(this.sample.handle(), this.state(frame).mixture, this.#r));
  }

  /** The indices of the points of U. */
  unexplained(frame?: number | EmFrame): Int32Array {
    return this.inspection(frame).unexplained;
  }
}

export function* growingEm(core: Core, points: Points, options?: GrowingEmOptions): Work<GrowingEmRun> {
  const given = parseOptions(schema, options);
  const o = { ...given, family: familyOf(given) };
  const sample = yield* Sample.sliced(core, points);
  const steps = yield* stepper<Cpp.EmFrame>(core, 8 * sample.size * Math.min(o.maxComponents, 32), (states, report) => {
    const kept = states.findLast(({ phase }) => phase === "inspect" || phase === "start");
    return kept
      ? core.takeUpGrowth(sample.handle(), o, kept, states.at(-1) as Cpp.EmFrame, report)
      : core.startGrowth(sample.handle(), o, report);
  });
  return new GrowingEmRun(core, sample, steps, o.r);
}
