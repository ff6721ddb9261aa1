import { type Dice, type Exercises, exercise, only, rising, twoClasses } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import { boundary, fitted, scores } from "./exercises/classes.ts";
import { axis, covariance, density } from "./exercises/plane.ts";
import type en from "./text/exercises.en.ts";

/** Classes whose means are whole or halves. */
function easyClasses(dice: Dice) {
  const [first, second] = [rising(dice.different(3, 1, 9)), rising(dice.different(2, 6, 14))];
  return first.reduce((total, x) => total + x) % 3 === 0 && { first, second };
}

const squares = (points: number[], mean: string) => points.map((x) => `(${x}-${mean})^2`).join("+");

export default {
  variance: exercise({
    pose: (dice) => ({ points: rising(dice.different(4, 0, 12)) }),
    solve({ points }, lab) {
      const { mean, variance } = fitted(lab.classifier(points, [1, 1, 1, 1], { method: "gaussian" }));
      return {
        answer: variance,
        slips: { divisor: (variance * 3) / 4, root: Math.sqrt(variance) },
        working: (n) => [
          tex`\mu = ${n(mean)}`,
          tex`\sigma^2 = \tfrac1{4-1}(${squares(points, n(mean))}) = ${n(variance)}`,
        ],
      };
    },
  }),

  pooled: exercise({
    pose: easyClasses,
    solve(classes, lab) {
      const fisher = lab.classifier(...twoClasses(classes), { method: "fisher" });
      const [{ mean, variance }, other] = [fitted(fisher), fitted(fisher, 1)];
      return {
        answer: variance,
        slips: { divisor: (variance * 3) / 5, oneMean: (variance * 3) / 4 },
        working: (n) => [
          tex`\mu_1 = ${n(mean)}`,
          tex`\mu_2 = ${n(other.mean)}`,
          tex`\sigma^2 = \tfrac1{5-2}(${squares(classes.first, n(mean))}+${squares(classes.second, n(other.mean))}) = ${n(variance)}`,
        ],
      };
    },
  }),

  beta: exercise({
    pose(dice) {
      const classes = easyClasses(dice);
      return classes && { ...classes, loss: dice.whole(2, 5) };
    },
    solve({ loss, ...classes }, lab) {
      const fisher = (cost: number) =>
        lab.classifier(...twoClasses(classes), { method: "fisher", losses: { 1: cost } });
      const { mean, variance } = fitted(fisher(loss));
      const beta = only(fisher(loss).beta);
      return {
        answer: beta,
        slips: { prior: only(fisher((loss * 5) / 3).beta), losses: only(fisher(1).beta) },
        working: (n) => [
          tex`\mu_1 = ${n(mean)}`,
          tex`\sigma^2 = ${n(variance)}`,
          tex`\beta_1 = \ln(${loss}\cdot\tfrac35)-\frac{${n(mean)}^2}{2\cdot${n(variance)}} = ${n(beta)}`,
        ],
      };
    },
  }),

  covariance,
  axis,
  density,
  scores,
  boundary,
} satisfies Exercises<typeof en>;
