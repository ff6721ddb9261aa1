import type { Lab } from "#api/lab.ts";
import { at } from "../../../base/lists.ts";
import { inParts, only } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";
import type { Mark } from "../../../plots/marks/index.ts";

/** Two triangular densities. Each falls to zero at the other's peak. */
type Pair = { peaks: number[]; w: number; priors: number[] };

const LENGTH = 24;

const overlap = (lab: Lab, { peaks, w, priors }: Pair, threshold: number) =>
  lab.decisionFigures.overlap({ priors, losses: [1, 1] }, { centre: at(peaks, 0), halfWidth: w }, threshold);

const trueError = (lab: Lab, classes: Pair, threshold: number) => overlap(lab, classes, threshold).sum.risk;

function errorCurve(lab: Lab, classes: Pair, from: number, to: number): Mark {
  const x = Array.from({ length: 4 * (to - from) + 1 }, (_, step) => from + step / 4);
  return { kind: "line", x, y: x.map((t) => trueError(lab, classes, t)), tone: "ink", weight: "bold" };
}

export default {
  lowest: inParts({
    tries: 2,
    pose(dice, lab) {
      const [w, percent] = [dice.whole(4, 8), 5 * dice.whole(3, 17)];
      const peak = dice.whole(2, LENGTH - w - 2);
      const classes = { peaks: [peak, peak + w], w, priors: [percent / 100, (100 - percent) / 100] };
      const t = peak + dice.whole(1, w - 1);
      const least = trueError(lab, classes, overlap(lab, classes, t).crossing);
      return trueError(lab, classes, t) - least > 0.04 && { ...classes, t };
    },
    plot: ({ t, ...classes }, lab) => ({
      x: { label: "t", range: [0, LENGTH] },
      y: { label: "E", range: [0, 0.6] },
      marks: [
        errorCurve(lab, classes, 0, at(classes.peaks, 0)),
        errorCurve(lab, classes, at(classes.peaks, 1), LENGTH),
        { kind: "rule", axis: "x", at: t, tone: "muted", text: "t₀" },
      ],
    }),
    parts: {
      bayes: {
        kind: "place",
        solve({ t, ...classes }, lab) {
          const { peaks, priors, w } = classes;
          const { crossing } = overlap(lab, classes, t);
          const { sum, firstMissed } = overlap(lab, classes, crossing);
          const score = at(at(firstMissed, 1), 1);
          const middle = at(peaks, 0) + w / 2;
          return {
            answer: [crossing, sum.risk],
            slips: { middle: [middle, trueError(lab, classes, middle)], height: [crossing, score] },
            working: (n) => [
              tex`${n(at(priors, 0))}\,(${peaks[1]}-t) = ${n(at(priors, 1))}\,(t-${peaks[0]}),\quad t = ${n(crossing)}`,
              tex`s_1(t) = s_2(t) = ${n(score)}`,
              tex`E^{\ast} = \tfrac12\cdot${w}\cdot${n(score)} = ${n(sum.risk)}`,
            ],
          };
        },
      },
      excess: {
        solve({ t, ...classes }, lab, earlier) {
          const { missed, risk } = overlap(lab, classes, t).sum;
          const least = at(earlier("bayes"), 1);
          return {
            answer: risk - least,
            slips: { whole: risk },
            working: (n) => [
              `E = ${missed.map((share, y) => n([at(classes.priors, y), share], "\\cdot")).join("+")} = ${n(risk)}`,
              tex`E-E^{\ast} = ${n(risk)}-${n(least)} = ${n(risk - least)}`,
            ],
          };
        },
      },
    },
  }),

  trust: inParts({
    pose(dice) {
      const size = 50 * dice.whole(2, 12);
      return { size, mistakes: dice.whole(12, 0.4 * size), target: dice.whole(4, 9) / 10 };
    },
    parts: {
      error: {
        solve({ size, mistakes }, lab) {
          const outcomes = Array.from({ length: size }, (_, j) => (j < mistakes ? 100 : 0));
          const { mean, deviation } = lab.sample(outcomes).summary;
          const [share, error] = [only(mean) / 100, only(deviation) / Math.sqrt(size)];
          return {
            answer: error,
            slips: { share: error / 100, single: only(deviation), root: only(deviation) / size },
            working: (n) => [
              tex`\hat E = \frac{${mistakes}}{${size}} = ${n(share)}`,
              tex`\operatorname{SE} = \sqrt{\frac{${n(share)}\cdot${n(1 - share)}}{${size}}} = ${n(error)}\%`,
            ],
          };
        },
      },
      interval: {
        boxes: [tex`E_{\min}`, tex`E_{\max}`],
        solve({ size, mistakes }, _, earlier) {
          const [centre, error] = [(100 * mistakes) / size, only(earlier("error"))];
          const within = (count: number) => [centre - count * error, centre + count * error];
          return {
            answer: within(2),
            slips: { one: within(1) },
            working: (n) => [tex`${n(centre)}\mp2\cdot${n(error)} = ${n(within(2))}`],
          };
        },
      },
      size: {
        solve({ size, target }, _, earlier) {
          const error = only(earlier("error"));
          const needed = size * (error / target) ** 2;
          return {
            answer: needed,
            slips: { linear: (size * error) / target, extra: needed - size },
            working: (n) => [tex`n = ${size}\cdot\Bigl(\frac{${n(error)}}{${n(target)}}\Bigr)^2 = ${n(needed)}`],
          };
        },
      },
    },
  }),
};
