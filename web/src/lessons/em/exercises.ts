import type { EmFrame } from "#api/em.ts";
import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import { type Dice, type Exercises, exercise, only, rising } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import { bound, place } from "./exercises/given-shares.ts";
import { iteration, poisson, twoWeights } from "./exercises/iteration.ts";
import type en from "./text/exercises.en.ts";

type Problem = { points: number[]; weights: number[]; means: number[] };

function pose(dice: Dice): Problem {
  const [weights, first] = [twoWeights(dice), dice.whole(1, 4)];
  return {
    weights,
    means: [first, first + dice.whole(1, 2)],
    points: rising(dice.different(3, first - 1, first + 3)),
  };
}

/** One E-step and one M-step. */
function iterate({ points, means, weights }: Problem, lab: Lab) {
  const run = lab.em(points, {
    start: { weights, means: means.map((mean) => [mean]), covariances: [[[1]], [[1]]] },
    maxIterations: 1,
  });
  const next: EmFrame = run.finish();
  return {
    start: run.mixture(0),
    g: run.responsibilities(1).map(only),
    mass: only(next.masses),
    weight: only(next.weights),
    mean: only(next.means),
  };
}

const unweighted = (problem: Problem, lab: Lab) => iterate({ ...problem, weights: [0.5, 0.5] }, lab);

export default {
  share: exercise({
    kind: "probability",
    pose(dice) {
      const problem = pose(dice);
      return { ...problem, x: only(problem.means) + dice.whole(0, 4) / 2 };
    },
    solve({ x, ...problem }, lab) {
      const { terms, densities, responsibilities } = iterate(problem, lab).start.working([x]);
      return {
        answer: only(responsibilities),
        slips: { weights: only(unweighted(problem, lab).start.working([x]).responsibilities), term: only(terms) },
        working: (n) => [
          ...terms.map(
            (term, j) =>
              tex`w_${j + 1}\varphi_${j + 1} = ${n(at(problem.weights, j))}\cdot${n(at(densities, j))} = ${n(term)}`,
          ),
          tex`g = \frac{${n(only(terms))}}{${n(terms, "+")}} = ${n(only(responsibilities))}`,
        ],
      };
    },
  }),

  weight: exercise({
    kind: "probability",
    pose,
    solve(problem, lab) {
      const { g, mass, weight } = iterate(problem, lab);
      return {
        answer: weight,
        slips: { weights: unweighted(problem, lab).weight, divisor: mass },
        working: (n) => [`g_{i1} = ${n(g)}`, tex`w_1 = \frac{${n(g, "+")}}{3} = ${n(weight)}`],
      };
    },
  }),

  mean: exercise({
    pose,
    solve(problem, lab) {
      const { g, mass, weight, mean } = iterate(problem, lab);
      return {
        answer: mean,
        slips: { weights: unweighted(problem, lab).mean, divisor: mean * weight },
        working: (n) => [
          `g_{i1} = ${n(g)}`,
          tex`\mu_1 = \frac{${g.map((share, i) => n([share, at(problem.points, i)], "\\cdot")).join("+")}}{${n(mass)}} = ${n(mean)}`,
        ],
      };
    },
  }),

  place,
  iteration,
  bound,
  poisson,
} satisfies Exercises<typeof en>;
