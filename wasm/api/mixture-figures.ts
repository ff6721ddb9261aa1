import type { Core, Cpp } from "./core.ts";
import type { Mixture } from "./mixture.ts";
import { listOf, named, parseOptions, real, seed, whole } from "./options.ts";
import type { Points, Rows } from "./points.ts";
import { Sample } from "./sample.ts";

export type MixtureFigures = ReturnType<typeof mixtureFigures>;

/** What the figures about mixtures show, beside the steps of EM. */
export function mixtureFigures(core: Core) {
  return {
    /** m points of a Gaussian mixture, and the component that made each. A larger sample begins with a smaller one. */
    draw(mixture: Mixture, options: { m: number; seed?: number }): Cpp.ComponentDraws {
      const o = parseOptions(named({ m: whole, seed }), options);
      return core.drawComponents(mixture.parameters, o.m, o.seed);
    },
    /** The sums of the rows and of the columns of a matrix of responsibilities. */
    shareTotals: (g: Rows): Cpp.ShareTotals => core.shareTotals(g),
    /** How many of its rows have an entry above `level`. */
    countDecided: (g: Rows, level: number) => core.countDecided(g, level),
    /** The M-step's mean Σ gᵢ xᵢ / Σ gᵢ, for any column g of responsibilities. */
    weightedMean(points: Points, g: number[]): number[] {
      const o = parseOptions(named({ g: listOf(real) }), { g });
      return core.weightedMean(Sample.from(core, points).handle(), o.g);
    },
    /** Its covariance about a given mean, with the same divisor. */
    weightedCovariance(points: Points, g: number[], mean: number[]): number[][] {
      const o = parseOptions(named({ g: listOf(real), mean: listOf(real) }), { g, mean });
      return core.weightedCovariance(Sample.from(core, points).handle(), o.g, o.mean);
    },
    /** The farthest that a mean of one list is from its counterpart in the other. */
    largestDistance: (a: number[][], b: number[][]) => core.largestDistance(a, b),
    /** The points a + t (b − a), for each t of `places`. */
    alongLine: (a: number[], b: number[], places: number[]) => core.alongLine(a, b, places),
    /** Both sides of ln(g a + (1 − g) b) ≥ g ln a + (1 − g) ln b, where g is the `share`. */
    jensen: (a: number, b: number, share: number): Cpp.Jensen => core.jensen(a, b, share),
  };
}
