import type { Lab } from "#api/lab.ts";
import { at, counting, indexOfLargest, total } from "../../../base/lists.ts";
import { exercise, inParts, only, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";
import type { Mark } from "../../../plots/marks/index.ts";

const triangular = (lab: Lab, points: number[], h: number) => lab.parzen(points, { kernel: "triangular", h });

/** The estimate at each point from all the others. */
const leftOut = (lab: Lab, points: number[], h: number) =>
  points.map((x, i) => triangular(lab, points.toSpliced(i, 1), h).working([x]));

export default {
  histogram: exercise({
    boxes: [tex`\hat p_1(x)`, tex`\hat p_2(x)`],
    pose(dice, lab) {
      const [points, width] = [rising(dice.several(dice.whole(8, 12), 0, 14)), dice.whole(3, 5)];
      const [origins, x] = [rising(dice.different(2, 0, width - 1)), dice.whole(4, 10) + 0.5];
      const [first, second] = origins.map((origin) => lab.figures.binAt(points, { origin, width }, x).count);
      return Boolean(first && second) && first !== second && { points, width, origins, x };
    },
    solve({ points, width, origins, x }, lab) {
      const bins = (sample: number[]) => origins.map((origin) => lab.figures.binAt(sample, { origin, width }, x));
      const heights = (sample: number[]) => bins(sample).map(({ density }) => density);
      return {
        answer: heights(points),
        slips: {
          width: heights(points).map((height) => width * height),
          edge: heights(points.map((point) => point - 0.25)),
        },
        working: (n) =>
          bins(points).map(
            ({ from, to, count, density }, j) =>
              tex`${from}\le x_i<${to}\colon\quad\hat p_${j + 1}(${n(x)}) = \frac{${count}}{${points.length}\cdot${width}} = ${n(density)}`,
          ),
      };
    },
  }),

  peak: exercise({
    kind: "place",
    pose(dice, lab) {
      const [low, h] = [dice.whole(2, 11), dice.whole(2, 5)];
      const points = rising(dice.different(dice.whole(4, 5), low, low + 8));
      const [second = 0, first = 0] = rising([...triangular(lab, points, h).density(points)]).slice(-2);
      return first - second > 0.005 && { points, h };
    },
    plot: ({ points, h }) => ({
      x: { label: "x", range: [0, 21], whole: true },
      y: { label: "p(x)", range: [0, 0.28] },
      marks: [
        ...points.map(
          (x): Mark => ({ kind: "line", x: [x - h, x, x + h], y: [0, 1 / (points.length * h), 0], tone: 1 }),
        ),
        { kind: "points", x: points },
      ],
    }),
    solve({ points, h }, lab) {
      const estimate = triangular(lab, points, h);
      const x = at(points, indexOfLargest(estimate.density(points)));
      const { kernelSum, density } = estimate.working([x]);
      const hill = 1 / (points.length * h);
      const middle = only(lab.sample(points).summary.mean);
      return {
        answer: [x, density],
        slips: {
          hill: [x, hill],
          own: [x, density - hill],
          width: [x, h * density],
          middle: [middle, only(estimate.density([middle]))],
        },
        working: (n) => [
          tex`\hat p(x_i) = ${n([...estimate.density(points)])}`,
          tex`\hat p(${x}) = \frac{${n(kernelSum)}}{${points.length}\cdot${h}} = ${n(density)}`,
        ],
      };
    },
  }),

  leaveOneOut: inParts({
    pose(dice, lab) {
      const [points, h] = [rising(dice.different(4, 0, 12)).map((tenths) => tenths / 10), dice.whole(4, 8) / 10];
      const densities = leftOut(lab, points, h).map(({ density }) => density);
      return Math.min(...densities) > 0.1 && total(densities.map(Math.log)) < -1 && { points, h };
    },
    parts: {
      densities: {
        boxes: counting(4).map((i) => tex`\hat p_{-${i}}(x_${i})`),
        solve({ points, h }, lab) {
          const each = leftOut(lab, points, h);
          return {
            answer: each.map(({ density }) => density),
            slips: {
              itself: [...triangular(lab, points, h).density(points)],
              divisor: each.map(({ density }) => (3 * density) / 4),
            },
            working: (n) =>
              each.map(
                ({ kernelSum, density }, i) =>
                  tex`\hat p_{-${i + 1}}(${n(at(points, i))}) = \frac{${n(kernelSum)}}{3\cdot${n(h)}} = ${n(density)}`,
              ),
          };
        },
      },
      criterion: {
        solve(_, __, earlier) {
          const densities = earlier("densities");
          const criterion = total(densities.map(Math.log));
          return {
            answer: criterion,
            slips: { decimal: criterion / Math.LN10, sum: Math.log(total(densities)) },
            working: (n) => [`L(h) = ${densities.map((p) => tex`\ln${n(p)}`).join("+")} = ${n(criterion)}`],
          };
        },
      },
    },
  }),
};
