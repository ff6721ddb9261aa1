import type { Lab } from "#api/lab.ts";
import { total } from "../../../base/lists.ts";
import { exercise, inParts, only } from "../../../lesson/exercise.ts";
import { curve, onLine } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

export type Problem = { points: number[]; sigma: number; centre: number; spread: number };

const learning = ({ points, sigma, centre, spread }: Problem, lab: Lab) =>
  lab.bayesianLearning(points, { weights: [1], deviations: [sigma], means: [{ normal: [centre, spread] }] });

export function learned(problem: Problem, lab: Lab) {
  const last = learning(problem, lab).finish();
  return { mean: only(last.posteriorMeans), deviation: only(last.posteriorDeviations) };
}

/** The chapter's A and B, from which c = B / A and s = 1 / √A. */
const coefficients = ({ points, sigma, centre, spread }: Problem) => [
  tex`A = \tfrac1{${spread}^2}+\tfrac{${points.length}}{${sigma}^2}`,
  tex`B = \tfrac{${centre}}{${spread}^2}+\tfrac{${points.join("+")}}{${sigma}^2}`,
];

const heightAt = (lab: Lab, mean: number, deviation: number, x: number) =>
  lab.figures.normalAt({ mean, deviation }, x).density;

export const next = inParts({
  pose(dice) {
    const centre = dice.whole(8, 16);
    const points = dice.several(dice.whole(2, 4), centre + 1, centre + 7);
    const [sigma, x] = [dice.whole(1, 3), centre + dice.whole(1, 6)];
    // Far out in the tail, the density would be lost in the absolute tolerance.
    return (
      Math.abs(x - total(points) / points.length) <= 1.5 * sigma && {
        points,
        centre,
        sigma,
        spread: dice.whole(2, 5),
        x,
      }
    );
  },
  parts: {
    belief: {
      boxes: ["c_n", "s_n"],
      solve(problem, lab) {
        const { mean, deviation } = learned(problem, lab);
        return {
          answer: [mean, deviation],
          slips: {
            variance: [mean, deviation ** 2],
            prior: [total(problem.points) / problem.points.length, deviation],
          },
          working: (n) => [...coefficients(problem), `c_n = B/A = ${n(mean)}`, tex`s_n = 1/\sqrt A = ${n(deviation)}`],
        };
      },
    },
    density: {
      solve({ sigma, x }, lab, earlier) {
        const [mean = 0, deviation = 0] = earlier("belief");
        const withDeviation = (width: number) => heightAt(lab, mean, width, x);
        const width = Math.hypot(sigma, deviation);
        return {
          answer: withDeviation(width),
          slips: { plugIn: withDeviation(sigma), deviations: withDeviation(sigma + Math.abs(deviation)) },
          working: (n) => [
            tex`\sigma^2+s_n^2 = ${sigma}^2+${n(deviation)}^2 = ${n(width ** 2)}`,
            tex`\frac{e^{-(${x}-${n(mean)})^2/(2\cdot${n(width ** 2)})}}{\sqrt{2\pi\cdot${n(width ** 2)}}} = ${n(withDeviation(width))}`,
          ],
        };
      },
    },
  },
});

const LINE = [0, 20] as const;

export const peak = exercise({
  kind: "place",
  pose(dice) {
    const [centre, x] = [dice.whole(3, 17), dice.whole(3, 17)];
    const [sigma = 0, spread = 0] = dice.different(2, 3, 8).map((halves) => halves / 2);
    return (
      Math.abs(x - centre) >= 3 && Math.abs(x - centre) <= 2 * Math.hypot(sigma, spread) && { centre, spread, sigma, x }
    );
  },
  plot: ({ centre, spread, sigma, x }, lab) => ({
    x: { label: "μ", range: LINE, whole: true },
    y: { label: "p", range: [0, 0.36] },
    marks: [
      curve(onLine(lab, [1], [centre], [spread ** 2]), LINE, 0, "p(μ)"),
      curve(onLine(lab, [1], [x], [sigma ** 2]), LINE, 1, "p(x | μ)"),
    ],
  }),
  solve({ x, ...prior }, lab) {
    const problem = { ...prior, points: [x] };
    const { mean, deviation } = learned(problem, lab);
    const height = heightAt(lab, mean, deviation, mean);
    return {
      answer: [mean, height],
      slips: {
        halfway: [(prior.centre + x) / 2, height],
        swapped: [prior.centre + x - mean, height],
        wide: [mean, heightAt(lab, mean, Math.hypot(prior.sigma, prior.spread), mean)],
      },
      working(n) {
        const [s, sigma] = [n(prior.spread), n(prior.sigma)];
        return [
          tex`A = \tfrac1{${s}^2}+\tfrac1{${sigma}^2} = ${n(deviation ** -2)}`,
          tex`c_1 = \tfrac1A\bigl(\tfrac{${prior.centre}}{${s}^2}+\tfrac{${x}}{${sigma}^2}\bigr) = ${n(mean)}`,
          tex`s_1 = 1/\sqrt A = ${n(deviation)}`,
          tex`\frac1{s_1\sqrt{2\pi}} = ${n(height)}`,
        ];
      },
    };
  },
});

type Goal = Record<"sigma" | "spread" | "goal", number>;

/** The n at which the precisions would add up to that of the goal exactly. */
const breakEven = ({ sigma, spread, goal }: Goal) => sigma ** 2 * (goal ** -2 - spread ** -2);

export const readings = exercise({
  kind: "count",
  tries: 2,
  pose(dice) {
    const problem = { sigma: dice.whole(2, 7), spread: dice.whole(1, 4), goal: dice.whole(5, 15) / 10 };
    const n = breakEven(problem);
    return n > 3 && n < 40 && Math.abs(n - Math.round(n)) > 0.1 && problem;
  },
  solve(problem, lab) {
    const { sigma, spread, goal } = problem;
    // Where the readings fall makes no difference to the deviation.
    const run = learning({ points: Array(40).fill(0), sigma, centre: 0, spread }, lab);
    while (only(run.latest.posteriorDeviations) > goal && run.step());
    const count = run.latest.iteration;
    return {
      answer: count,
      slips: { down: count - 1, prior: Math.ceil(breakEven({ ...problem, spread: Infinity }) - 1e-9) },
      working: (n) => [
        tex`n \ge ${sigma}^2\Bigl(\frac1{${n(goal)}^2}-\frac1{${spread}^2}\Bigr) = ${n(breakEven(problem))}`,
        `n = ${count}`,
      ],
    };
  },
});
