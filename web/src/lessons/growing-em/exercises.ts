import type { EmFrame } from "#api/em.ts";
import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import { type Dice, type Exercises, exercise, only, rising, type Solution } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import { edge, place, round } from "./exercises/adding.ts";
import { guard, parameters } from "./exercises/price.ts";
import type en from "./text/exercises.en.ts";

type Problem = { points: number[]; r: number };

function firstRound({ points, r }: Problem, lab: Lab) {
  const run = lab.growingEm(points, { r, m0: 2 });
  const start = run.frames[0] as EmFrame;
  const { densities, threshold, unexplained } = run.inspection();
  const working: Solution["working"] = (n) => [
    tex`\mu = ${n(only(start.means))}`,
    tex`\sigma^2 = ${n(only(start.covariances))}`,
    `p(x_i) = ${n([...densities])}`,
    tex`p_{\max}/R = ${n(threshold)}`,
    tex`U = \{${n(Array.from(unexplained, (i) => at(points, i)))}\}`,
  ];
  run.step();
  return {
    count: unexplained.length,
    weights: run.step()?.weights ?? [],
    clear: densities.every((p) => Math.abs(p / threshold - 1) > 0.05),
    working,
  };
}

/** A sample with a whole mean, and no point so near the edge of U that a pencil could not tell. */
function pose(dice: Dice, lab: Lab): Problem | false {
  const problem = { points: rising(dice.different(5, 0, 16)), r: dice.whole(3, 4) / 2 };
  if (problem.points.reduce((total, x) => total + x) % 5 !== 0) return false;
  const { count, clear } = firstRound(problem, lab);
  return clear && count >= 1 && problem;
}

export default {
  count: exercise({
    kind: "count",
    tries: 1,
    spare: true,
    pose,
    solve(problem, lab) {
      const { count, working } = firstRound(problem, lab);
      return { answer: count, slips: { others: 5 - count }, working };
    },
  }),

  weight: exercise({
    kind: "probability",
    tries: 1,
    spare: true,
    pose(dice, lab) {
      const problem = pose(dice, lab);
      return problem && firstRound(problem, lab).count >= 2 && problem;
    },
    solve(problem, lab) {
      const {
        count,
        weights: [kept = 0, added = 0],
        working,
      } = firstRound(problem, lab);
      return {
        answer: kept,
        slips: { added },
        working: (n) => [...working(n), tex`w_1 = 1-\tfrac{${count}}5 = ${n(kept)}`],
      };
    },
  }),

  bic: exercise({
    pose: (dice) => ({ points: rising(dice.different(4, 0, 12)) }),
    solve({ points }, lab) {
      const { bic, logLikelihood, covariances } = lab.growingEm(points).latest;
      const penalty = bic + 2 * logLikelihood;
      return {
        answer: bic,
        slips: { parameters: bic + penalty / 2, penalty: bic - penalty },
        working: (n) => [
          tex`\sigma^2 = ${n(only(covariances))}`,
          tex`\ell = -\tfrac42(\ln 2\pi\sigma^2+1) = ${n(logLikelihood)}`,
          tex`\mathrm{BIC} = ${n(-2 * logLikelihood)}+2\ln4 = ${n(bic)}`,
        ],
      };
    },
  }),

  round,
  place,
  edge,
  parameters,
  guard,
} satisfies Exercises<typeof en>;
