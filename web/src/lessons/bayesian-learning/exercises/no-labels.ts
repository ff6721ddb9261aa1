import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { exercise, splitInTenths } from "../../../lesson/exercise.ts";
import { onLine } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { weights: number[]; points: number[]; a: number; b: number };

const product = (factors: number[]) => factors.reduce((result, factor) => result * factor);

/** The factor of each point at the two candidates, and how their columns compare. */
function table({ weights, points, a, b }: Problem, lab: Lab) {
  const columns = [a, b].map((mean) => [...onLine(lab, weights, [0, mean], [1, 1]).density(points)]);
  const ratio = (combine = product) => combine(at(columns, 0)) / combine(at(columns, 1));
  return { columns, ratio };
}

export const recursion = exercise({
  pose(dice, lab) {
    const tenths = dice.whole(2, 8);
    const [a = 0, b = 0] = dice.different(2, 1, 4);
    const problem = { weights: splitInTenths(tenths), points: [dice.whole(0, 1), dice.whole(2, 5)], a, b };
    const ratio = table(problem, lab).ratio();
    return ratio > 0.1 && ratio < 30 && problem;
  },
  solve(problem, lab) {
    const { points, a, b } = problem;
    const { columns, ratio } = table(problem, lab);
    const alone = (mean: number) => product([...onLine(lab, [1], [mean], [1]).density(points)]);
    return {
      answer: ratio(),
      slips: { labelled: alone(a) / alone(b), sum: ratio(total), inverse: 1 / ratio() },
      working: (n) => [
        ...[a, b].map((mean, c) => tex`p(x_n\mid\mu_2=${mean}) = ${n(at(columns, c))}`),
        tex`\frac{${n(at(columns, 0), "\\cdot")}}{${n(at(columns, 1), "\\cdot")}} = ${n(ratio())}`,
      ],
    };
  },
});
