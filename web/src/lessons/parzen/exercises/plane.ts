import type { Lab } from "#api/lab.ts";
import { METRICS } from "#api/names.ts";
import { at } from "../../../base/lists.ts";
import { allDifferent, exercise, rising } from "../../../lesson/exercise.ts";
import { dots } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { points: number[][]; x: number[]; h: number };

/** The area B of the ball of radius 1, in the order of the metrics. */
const BALLS = [tex`\pi`, "2", "4"];

const windows = (lab: Lab, { points, x, h }: Problem) =>
  METRICS.map((metric) => lab.parzen(points, { kernel: "box", metric, h }).working(x));

export default {
  metrics: exercise({
    boxes: [tex`\hat p_1(x)`, tex`\hat p_2(x)`, tex`\hat p_3(x)`],
    pose(dice, lab) {
      const nodes = rising(dice.different(dice.whole(7, 12), 0, 34));
      const points = nodes.map((node) => [2 + Math.floor(node / 5), 1 + (node % 5)]);
      const problem = { points, x: [dice.whole(4, 6), dice.whole(2, 4)], h: 2.5 };
      const counts = windows(lab, problem).map(({ inside }) => inside);
      return allDifferent(counts) && Math.min(...counts) > 1 && problem;
    },
    plot: ({ points, x }) => ({
      x: { label: "x⁽¹⁾", range: [0.5, 9.5], whole: true },
      y: { label: "x⁽²⁾", range: [0, 6], whole: true },
      equalScale: true,
      marks: [dots(points), { kind: "marker", x: at(x, 0), y: at(x, 1), tone: 2, look: "cross", text: "x" }],
    }),
    solve(problem, lab) {
      const { points, h } = problem;
      const each = windows(lab, problem);
      const answer = each.map(({ density }) => density);
      return {
        answer,
        slips: {
          line: each.map(({ inside }) => inside / (2 * points.length * h)),
          half: answer.map((density) => density / 2),
          disc: each.map(({ inside }) => inside / (points.length * Math.PI * h ** 2)),
        },
        working: (n) =>
          each.map(
            ({ inside, density }, j) =>
              tex`\hat p_${j + 1}(x) = \frac{${inside}}{${points.length}\cdot${BALLS[j]}\cdot${n(h)}^2} = ${n(density)}`,
          ),
      };
    },
  }),
};
