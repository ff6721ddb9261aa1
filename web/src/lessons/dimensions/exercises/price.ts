import type { Lab } from "#api/lab.ts";
import { at, counting, indexOfLargest, lastOf, total } from "../../../base/lists.ts";
import { exercise, inParts, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { squares: number[]; m: number };

const FEATURES = counting(7);

/** Δ² with the first feature, with the first two, and so on. */
const earned = (squares: number[]) => FEATURES.map((d) => total(squares.slice(0, d)));

const separations = (lab: Lab, { squares, m }: Problem) =>
  earned(squares).map((square, f) => lab.dimensionFigures.estimatedSeparation(Math.sqrt(square), f + 1, m));

const topOf = (values: number[]) => [indexOfLargest(values) + 1, Math.max(...values)];

const METHODS = ["naive", "gaussian"] as const;

export default {
  feature: inParts({
    pose(dice) {
      const [m, d, gap] = [20 * dice.whole(2, 10), dice.whole(4, 20), dice.whole(3, 9) / 10];
      // The feature is worth its price to one classifier and not to the other, and clearly so.
      return gap ** 2 - 8 / m > 0.05 && (4 * (d + 1)) / m - gap ** 2 > 0.05 && { m, d, gap };
    },
    parts: {
      costs: {
        boxes: ["c_1", "c_2"],
        solve({ m, d }, { dimensionFigures: { parameters } }) {
          const all = (features: number) => METHODS.map((method) => parameters(method, 2, features));
          const added = all(d).map((count, j) => count - at(all(d - 1), j));
          const priced = (counts: number[]) => counts.map((count) => (2 * count) / m);
          return {
            answer: priced(added),
            slips: { all: priced(all(d)), half: priced(added).map((cost) => cost / 2) },
            working: (n) =>
              added.map((count, j) => tex`c_${j + 1} = ${count}\cdot\frac2{${m}} = ${n(at(priced(added), j))}`),
          };
        },
      },
      gains: {
        boxes: ["g_1", "g_2"],
        solve({ gap }, _, earlier) {
          const costs = earlier("costs");
          const less = (earning: number) => costs.map((cost) => earning - cost);
          return {
            answer: less(gap ** 2),
            slips: { unsquared: less(gap) },
            working: (n) => costs.map((cost, j) => `g_${j + 1} = ${n(gap)}^2-${n(cost)} = ${n(gap ** 2 - cost)}`),
          };
        },
      },
    },
  }),

  peak: exercise({
    kind: "place",
    pose(dice, lab) {
      const tenths = [dice.whole(8, 50)];
      for (const share of dice.several(6, 3, 9)) tenths.push(Math.max(1, Math.floor((lastOf(tenths) * share) / 10)));
      const problem = { squares: tenths.map((value) => value / 10), m: 2 * dice.whole(2, 8) };
      const values = separations(lab, problem);
      const [second = 0, first = 0] = rising(values).slice(-2);
      const [d = 0] = topOf(values);
      return first - second > 0.015 && d > 1 && d < 7 && total(problem.squares) < 15 && problem;
    },
    plot: ({ squares }) => ({
      x: { label: "d", range: [0, 8], whole: true },
      y: { label: "Δ", range: [0, 4] },
      marks: [{ kind: "line", x: FEATURES, y: earned(squares).map(Math.sqrt), tone: 0, label: "Δ", dots: true }],
    }),
    solve(problem, lab) {
      const { squares, m } = problem;
      const values = separations(lab, problem);
      const [d = 0, top = 0] = topOf(values);
      const square = at(earned(squares), d - 1);
      return {
        answer: [d, top],
        slips: {
          all: [7, lastOf(values)],
          free: [d, Math.sqrt(square)],
          half: topOf(separations(lab, { squares, m: m / 2 })),
        },
        working: (n) => [
          tex`\Delta^2 = ${n(earned(squares))}`,
          tex`\hat\Delta = ${n(values)}`,
          tex`d = ${d},\quad\hat\Delta = \frac{${n(square)}}{\sqrt{${n(square)}+4\cdot${d}/${m}}} = ${n(top)}`,
        ],
      };
    },
  }),
};
