import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { type Dice, exercise, inParts, splitInTenths } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";
import type { Mark } from "../../../plots/marks/index.ts";

/** Two triangular densities. Each falls to zero at the other's peak. */
type Pair = { peaks: number[]; w: number; priors: number[]; losses: number[] };

function pair(dice: Dice, w: number, length: number): Pair {
  const [peak, tenths] = [dice.whole(w, length - 2 * w), dice.whole(2, 8)];
  return { peaks: [peak, peak + w], w, priors: splitInTenths(tenths), losses: dice.different(2, 1, 5) };
}

const overlap = (lab: Lab, { peaks, w, ...classes }: Pair, threshold: number) =>
  lab.decisionFigures.overlap(classes, { centre: at(peaks, 0), halfWidth: w }, threshold);

/** The corner of the area that the Bayes rule misses, which is where the scores cross. */
const crossing = (lab: Lab, classes: Pair) =>
  at(overlap(lab, classes, overlap(lab, classes, 0).crossing).firstMissed, 1);

const triangles = ({ peaks, w }: Pair): Mark[] =>
  peaks.map((peak, y) => ({
    kind: "line",
    x: [peak - w, peak, peak + w],
    y: [0, 1 / w, 0],
    tone: y,
    label: `p(x|${y + 1})`,
    filled: true,
  }));

export default {
  area: exercise({
    kind: "probability",
    pose(dice) {
      const [w, low] = [dice.whole(6, 20), dice.whole(0, 6)];
      const peak = low + w;
      // Long intervals all have probabilities near 1, so the length is drawn first.
      const length = dice.whole(2, w);
      const u = peak - dice.whole(1, length - 1);
      return { low, peak, high: peak + w, u, v: u + length };
    },
    solve({ low, peak, high, u, v }, lab) {
      const w = peak - low;
      const strip = (from: number, to: number) => lab.decisionFigures.strip({ centre: peak, halfWidth: w }, from, to);
      const [left = 0, top = 0, right = 0] = [u, peak, v].map((x) => strip(x, x).meanHeight);
      const { area } = strip(u, v);
      return {
        answer: area,
        slips: { height: w * area, chord: ((v - u) * (left + right)) / 2, outside: 1 - area },
        working: (n) => [
          tex`p(${peak}\mid y) = \frac{2}{${high}-${low}} = ${n(top)}`,
          tex`p(${u}\mid y) = ${n(left)},\quad p(${v}\mid y) = ${n(right)}`,
          tex`1-\tfrac12\cdot${u - low}\cdot${n(left)}-\tfrac12\cdot${high - v}\cdot${n(right)} = ${n(area)}`,
        ],
      };
    },
  }),

  threshold: inParts({
    pose(dice) {
      const classes = pair(dice, dice.whole(4, 8), 24);
      return { ...classes, t: at(classes.peaks, 0) + dice.whole(2, 2 * classes.w - 2) / 2 };
    },
    plot: (numbers) => ({
      x: { label: "x", range: [0, 24], whole: true },
      y: { label: "p(x|y)", range: [0, 0.3] },
      marks: [...triangles(numbers), { kind: "rule", axis: "x", at: numbers.t, tone: "ink", text: "t" }],
    }),
    parts: {
      missed: {
        kind: "probability",
        boxes: [tex`\Pr[a(x)\ne1\mid1]`, tex`\Pr[a(x)\ne2\mid2]`],
        solve({ t, ...classes }, lab) {
          const { missed } = overlap(lab, classes, t).sum;
          const { peaks, w } = classes;
          const bases = [at(peaks, 1) - t, t - at(peaks, 0)];
          return {
            answer: missed,
            slips: { named: missed.map((share) => 1 - share), heights: bases.map((base) => base / w ** 2) },
            working: (n) =>
              bases.map(
                (base, y) =>
                  tex`\Pr[a(x)\ne${y + 1}\mid${y + 1}] = \tfrac12\cdot${n(base)}\cdot\frac{${n(base)}}{${w}^2} = ${n(at(missed, y))}`,
              ),
          };
        },
      },
      risk: {
        solve({ priors, losses }, _, earlier) {
          const missed = earlier("missed");
          const weighed = (...lists: number[][]) =>
            total(missed.map((share, y) => lists.reduce((term, list) => term * at(list, y), share)));
          const risk = weighed(losses, priors);
          return {
            answer: risk,
            slips: { losses: weighed(priors), prior: weighed(losses) },
            working: (n) => [
              `R = ${missed.map((share, y) => n([at(losses, y), at(priors, y), share], "\\cdot")).join("+")} = ${n(risk)}`,
            ],
          };
        },
      },
    },
  }),

  boundary: exercise({
    kind: "place",
    boxes: ["t", "s(t)"],
    pose(dice, lab) {
      const classes = pair(dice, dice.whole(3, 5), 16);
      const height = at(crossing(lab, classes), 1);
      return height > 0.06 && height < 0.37 && classes;
    },
    plot: (classes) => ({
      x: { label: "x", range: [0, 16] },
      y: { label: "p(x|y), s(x)", range: [0, 0.4] },
      marks: triangles(classes),
    }),
    solve(classes, lab) {
      const { peaks, priors, losses, w } = classes;
      const [t = 0, score = 0] = crossing(lab, classes);
      const weight = (y: number) => [at(losses, y), at(priors, y)];
      return {
        answer: [t, score],
        slips: {
          densities: [total(peaks) / 2, 1 / (2 * w)],
          losses: crossing(lab, { ...classes, losses: [1, 1] }),
          swapped: crossing(lab, { ...classes, losses: losses.toReversed() }),
        },
        working: (n) => [
          tex`${n(weight(0), "\\cdot")}\cdot\frac{${peaks[1]}-t}{${w}^2} = ${n(weight(1), "\\cdot")}\cdot\frac{t-${peaks[0]}}{${w}^2}`,
          tex`t = ${n(t)},\quad s_1(t) = s_2(t) = ${n(score)}`,
        ],
      };
    },
  }),
};
