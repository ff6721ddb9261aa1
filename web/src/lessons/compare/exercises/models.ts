import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { type Dice, exercise, inParts, only, splitInTenths, twoClasses } from "../../../lesson/exercise.ts";
import { dots } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Classes = Record<"first" | "second", number[][]>;

/** Deviations of three values from a whole mean. */
const PATTERNS = [
  [-1, 0, 1],
  [-2, 0, 2],
  [-1, -1, 2],
  [-2, 1, 1],
  [-3, 1, 2],
  [-2, -1, 3],
  [-3, 0, 3],
];

/** The class and the feature of each of the four Gaussians. */
const GAUSSIANS = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
] as const;

function threePoints(dice: Dice, lowest: number): number[][] {
  const feature = () => {
    const [mean, pattern] = [dice.whole(lowest, lowest + 2), at(PATTERNS, dice.whole(0, PATTERNS.length - 1))];
    return dice.different(3, 0, 2).map((i) => mean + at(pattern, i));
  };
  const [across, up] = [feature(), feature()];
  return across.map((value, i) => [value, at(up, i)]);
}

/** The four Gaussians of naive Bayes. Each feature is fitted by itself. */
const fitted = (lab: Lab, { first, second }: Classes) =>
  GAUSSIANS.map(([y, f]) => {
    const column = (points: number[][]) => points.map((point) => at(point, f - 1));
    const { mixtures } = lab.classifier(...twoClasses({ first: column(first), second: column(second) }), {
      method: "naive",
    });
    const { mean, spread } = at(at(mixtures, y - 1).parameters.components, 0);
    return { mean: only(mean), variance: only(spread), f };
  });

function densities(lab: Lab, { x, ...classes }: Classes & { x: number[] }, variances?: number[]) {
  return fitted(lab, classes).map(({ mean, variance, f }, j) => {
    const deviation = Math.sqrt(variances?.[j] ?? variance);
    return lab.figures.normalAt({ mean, deviation }, at(x, f - 1)).density;
  });
}

export default {
  naive: inParts({
    pose(dice, lab) {
      const problem = { first: threePoints(dice, 3), second: threePoints(dice, 5), x: dice.several(2, 3, 7) };
      const isPlain = [problem.first, problem.second].every((points) => new Set(points.map(String)).size === 3);
      const tenths = dice.whole(2, 8);
      return (
        isPlain &&
        densities(lab, problem).every((density) => density > 0.05) && {
          ...problem,
          priors: splitInTenths(tenths),
        }
      );
    },
    plot: ({ first, second, x }) => ({
      x: { label: "x⁽¹⁾", range: [-4, 14], whole: true },
      y: { label: "x⁽²⁾", range: [-1, 11], whole: true },
      equalScale: true,
      marks: [
        dots([...first, ...second], { tones: [0, 0, 0, 1, 1, 1] }),
        { kind: "marker", x: at(x, 0), y: at(x, 1), tone: "ink", look: "cross", text: "x" },
      ],
    }),
    parts: {
      variances: {
        boxes: GAUSSIANS.map(([y, f]) => tex`\sigma_{${y}${f}}^2`),
        solve(classes, lab) {
          const fits = fitted(lab, classes);
          const variances = fits.map(({ variance }) => variance);
          return {
            answer: variances,
            slips: { divisor: variances.map((variance) => (2 * variance) / 3), root: variances.map(Math.sqrt) },
            working: (n) =>
              GAUSSIANS.map(
                ([y, f], j) =>
                  tex`\mu_{${y}${f}} = ${n(at(fits, j).mean)},\quad\sigma_{${y}${f}}^2 = ${n(at(variances, j))}`,
              ),
          };
        },
      },
      densities: {
        boxes: GAUSSIANS.map(([y, f]) => tex`p(x^{(${f})}\mid${y})`),
        solve(problem, lab, earlier) {
          const variances = earlier("variances");
          const answer = densities(lab, problem, variances);
          return {
            answer,
            slips: { factor: answer.map((density, j) => density * Math.sqrt(at(variances, j))) },
            working: (n) => GAUSSIANS.map(([y, f], j) => tex`p(x^{(${f})}\mid${y}) = ${n(at(answer, j))}`),
          };
        },
      },
      posterior: {
        kind: "probability",
        solve({ priors }, _, earlier) {
          const [a = 0, b = 0, c = 0, d = 0] = earlier("densities");
          const scored = (values: number[]) => values.map((value, y) => value * at(priors, y));
          const share = (values: number[]) => only(values) / total(values);
          const scores = scored([a * b, c * d]);
          return {
            answer: share(scores),
            slips: { prior: share([a * b, c * d]), added: share(scored([a + b, c + d])) },
            working: (n) => [
              `s_1(x) = ${n([at(priors, 0), a, b], "\\cdot")} = ${n(at(scores, 0))}`,
              `s_2(x) = ${n([at(priors, 1), c, d], "\\cdot")} = ${n(at(scores, 1))}`,
              tex`P(1\mid x) = \frac{${n(only(scores))}}{${n(scores, "+")}} = ${n(share(scores))}`,
            ],
          };
        },
      },
    },
  }),

  parameters: exercise({
    kind: "count",
    boxes: [tex`\nu_1`, tex`\nu_2`, tex`\nu_3`],
    pose: (dice) => ({ c: dice.whole(3, 8), d: dice.whole(4, 14) }),
    solve({ c, d }, { dimensionFigures: { parameters } }) {
      const counts = (classes: number) =>
        (["naive", "fisher", "gaussian"] as const).map((method) => parameters(method, classes, d));
      const [naive = 0, fisher = 0, plugIn = 0] = counts(c);
      const matrix = tex`\tfrac12\cdot${d}\cdot${d + 1}`;
      return {
        answer: counts(c),
        slips: {
          square: [naive, c * d + d * d, c * (d + d * d)],
          two: counts(2),
          priors: counts(c).map((count) => count + c - 1),
        },
        working: () => [
          tex`\nu_1 = ${c}\cdot(${d}+${d}) = ${naive}`,
          tex`\nu_2 = ${c}\cdot${d}+${matrix} = ${fisher}`,
          tex`\nu_3 = ${c}\cdot(${d}+${matrix}) = ${plugIn}`,
        ],
      };
    },
  }),
};
