import type { MeanBelief } from "#api/bayesian-learning.ts";
import { complete } from "#api/work.ts";
import { type Dice, type Exercises, exercise, only } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import { recursion } from "./exercises/no-labels.ts";
import { learned, next, type Problem, peak, readings } from "./exercises/one-class.ts";
import type en from "./text/exercises.en.ts";

const pose = (dice: Dice): Problem => ({
  points: dice.several(3, 4, 9),
  sigma: dice.whole(1, 3),
  centre: dice.whole(0, 2),
  spread: dice.whole(1, 2),
});

/** Precisions, which are one over variances, add. */
const precision = ({ sigma, spread }: Problem) => tex`\tfrac1{${spread}^2}+\tfrac3{${sigma}^2}`;

export default {
  mean: exercise({
    pose,
    solve(problem, lab) {
      const { points, sigma, centre, spread } = problem;
      const { mean } = learned(problem, lab);
      return {
        answer: mean,
        slips: { prior: only(lab.sample(points).summary.mean) },
        working: (n) => [
          tex`\frac{\tfrac{${centre}}{${spread}^2}+\tfrac{${n(points, "+")}}{${sigma}^2}}{${precision(problem)}} = ${n(mean)}`,
        ],
      };
    },
  }),

  deviation: exercise({
    tries: 1,
    pose,
    solve(problem, lab) {
      const { deviation } = learned(problem, lab);
      return {
        answer: deviation,
        slips: { variance: deviation ** 2, prior: learned({ ...problem, spread: 1e4 }, lab).deviation },
        working: (n) => [tex`(${precision(problem)})^{-1/2} = ${n(deviation)}`],
      };
    },
  }),

  predict: exercise({
    kind: "probability",
    pose: (dice) => ({ centre: dice.whole(2, 5), spread: dice.whole(1, 3), x: dice.whole(2, 5) / 2 }),
    solve({ centre, spread, x }, lab) {
      const given = (belief: MeanBelief) =>
        complete(
          lab.bayesianLearning([x], { weights: [0.5, 0.5], deviations: [1, 1], means: [0, belief] }).posteriorAfter(0),
        ).predictive([x]);
      const { terms, probabilities } = given({ normal: [centre, spread] });
      const answer = only(probabilities.values);
      return {
        answer,
        slips: { sure: only(given({ normal: [centre, 1e-4] }).probabilities.values) },
        working: (n) => [
          tex`\sigma^2+s^2 = 1+${spread}^2`,
          tex`P(\omega_j)\,p(x\mid\omega_j) = ${n([...terms.values])}`,
          tex`P(\omega_1\mid x) = \frac{${n(only(terms.values))}}{${n([...terms.values], "+")}} = ${n(answer)}`,
        ],
      };
    },
  }),

  peak,
  readings,
  next,
  recursion,
} satisfies Exercises<typeof en>;
