import { at, counting, total } from "../../../base/lists.ts";
import { allDifferent, exercise, inParts, only, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

const PAIRS = [
  [1, 2],
  [1, 3],
  [1, 4],
  [2, 3],
  [2, 4],
  [3, 4],
] as const;

/** How many features the window looks at, in turn. */
const FEATURES = [1, 2, 4];

const differences = (a: number[], b: number[]) => a.map((value, f) => Math.abs(value - at(b, f)));

export default {
  pairs: inParts({
    pose(dice) {
      const points = counting(4).map(() => dice.several(3, 0, 5));
      return new Set(points.map(String)).size === 4 && { points, target: dice.whole(4, 12) / 100 };
    },
    parts: {
      squares: {
        boxes: PAIRS.map(([i, j]) => tex`\rho_{${i}${j}}^2`),
        solve({ points }, lab) {
          const pairs = PAIRS.map((pair) => pair.map((i) => at(points, i - 1)));
          const gaps = pairs.map(([a = [], b = []]) => differences(a, b));
          const squares = pairs.map(
            (pair) => lab.dimensionFigures.surroundings(lab.sample(pair), { d: 3, point: 0, h: 1, k: 1 }).least,
          );
          return {
            answer: squares,
            slips: { root: squares.map(Math.sqrt), plain: gaps.map(total) },
            working: () =>
              PAIRS.map(
                ([i, j], p) =>
                  tex`\rho_{${i}${j}}^2 = ${at(gaps, p)
                    .map((gap) => `${gap}^2`)
                    .join("+")} = ${squares[p]}`,
              ),
          };
        },
      },
      spread: {
        solve(_, lab, earlier) {
          const { summary } = lab.sample(earlier("squares"));
          const [mean, deviation] = [only(summary.mean), only(summary.deviation)];
          const r = deviation / mean;
          return {
            answer: r,
            slips: { divisor: r * Math.sqrt(6 / 5), variance: r * deviation },
            working: (n) => [tex`r = \frac{${n(deviation)}}{${n(mean)}} = ${n(r)}`],
          };
        },
      },
      features: {
        solve({ target }, _, earlier) {
          const r = only(earlier("spread"));
          const d = 3 * (r / target) ** 2;
          return {
            answer: d,
            slips: { linear: (3 * r) / target, one: d / 3 },
            working: (n) => [tex`d = 3\cdot\Bigl(\frac{${n(r)}}{${n(target)}}\Bigr)^2 = ${n(d)}`],
          };
        },
      },
    },
  }),

  reach: exercise({
    boxes: FEATURES.map((d) => `h_${d}`),
    pose(dice, lab) {
      const [x, points, k] = [dice.several(4, 3, 12), counting(5).map(() => dice.several(4, 0, 15)), dice.whole(2, 3)];
      const sample = lab.sample([x, ...points]);
      const widths = FEATURES.map((d) => lab.dimensionFigures.surroundings(sample, { d, point: 0, h: 1, k }).reach);
      return allDifferent([0, ...widths]) && { x, points, k };
    },
    solve({ x, points, k }, lab) {
      const sample = lab.sample([x, ...points]);
      const widths = (count: number) =>
        FEATURES.map((d) => lab.dimensionFigures.surroundings(sample, { d, point: 0, h: 1, k: count }).reach);
      const sorted = (d: number, distance: (...gaps: number[]) => number) =>
        rising(points.map((point) => distance(...differences(x, point).slice(0, d))));
      return {
        answer: widths(k),
        slips: {
          ball: FEATURES.map((d) => at(sorted(d, Math.hypot), k - 1)),
          side: widths(k).map((h) => 2 * h),
          nearest: widths(1),
        },
        working: (n) =>
          FEATURES.map((d, j) => tex`d = ${d}\colon\ ${n(sorted(d, Math.max))};\quad h_${d} = ${n(at(widths(k), j))}`),
      };
    },
  }),
};
