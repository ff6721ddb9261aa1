import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { subscript } from "../../../base/text/number-format.ts";
import { type Dice, inParts, only, rising, type Solution, splitInTenths } from "../../../lesson/exercise.ts";
import { curve, onLine } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { points: number[]; weights: number[]; means: number[] };
type Gaussians = Problem & { variances: number[] };

const COLUMN = { kind: "probability", boxes: ["g_{11}", "g_{21}", "g_{31}"] } as const;

export function twoWeights(dice: Dice) {
  const tenths = at([2, 3, 4, 6, 7, 8], dice.whole(0, 5));
  return splitInTenths(tenths);
}

const gaussians = (lab: Lab, { weights, means, variances }: Gaussians) => onLine(lab, weights, means, variances);

const poissons = (lab: Lab, { points, weights, means }: Problem) =>
  lab.em(points, { family: "poisson", start: { weights, means: means.map((mean) => [mean]) } }).mixture(0);

function eStep(mixture: ReturnType<typeof onLine>, points: number[]) {
  const rows = points.map((x) => mixture.working([x]));
  const g = rows.map(({ responsibilities }) => only(responsibilities));
  const working: Solution["working"] = (n) =>
    rows.map(({ terms }, i) => tex`g_{${i + 1}1} = \frac{${n(only(terms))}}{${n(terms, "+")}} = ${n(at(g, i))}`);
  return { g, terms: rows.map(({ terms }) => only(terms)), working };
}

/** Every point is really shared, and not in the same way. */
const isShared = (g: number[]) =>
  g.every((share) => share > 0.04 && share < 0.96) && Math.max(...g) - Math.min(...g) > 0.3;

function newMean(lab: Lab, points: number[], g: number[]) {
  const mean = only(lab.mixtureFigures.weightedMean(points, g));
  const working: Solution["working"] = (n) => [
    tex`\mu_1 = \frac{${g.map((share, i) => n([share, at(points, i)], "\\cdot")).join("+")}}{${n(total(g))}} = ${n(mean)}`,
  ];
  return { answer: mean, slips: { divisor: (mean * total(g)) / points.length }, working };
}

export const iteration = inParts({
  pose(dice, lab) {
    const first = dice.whole(1, 5);
    const problem = {
      weights: twoWeights(dice),
      means: [first, first + dice.whole(2, 3)],
      variances: dice.different(2, 1, 4),
      points: rising(dice.different(3, first - 1, first + 4)),
    };
    return isShared(eStep(gaussians(lab, problem), problem.points).g) && problem;
  },
  plot(problem, lab) {
    const range = [only(problem.means) - 4, only(problem.means) + 7] as const;
    const terms = [0, 1].map((j) => gaussians(lab, problem).term(j));
    const top = Math.max(...terms.flatMap((term) => [...term.density(problem.means)]));
    return {
      x: { label: "x", range, whole: true },
      y: { label: "wφ", range: [0, 1.15 * top] },
      marks: [
        ...terms.map((term, j) => curve(term, range, j, `w${subscript(j)}φ${subscript(j)}`)),
        ...problem.points.map(
          (x, i) => ({ kind: "rule", axis: "x", at: x, tone: "muted", text: `x${subscript(i)}` }) as const,
        ),
        { kind: "points", x: problem.points },
      ],
    };
  },
  parts: {
    shares: {
      ...COLUMN,
      solve(problem, lab) {
        const withWeights = (weights: number[]) =>
          eStep(gaussians(lab, { ...problem, weights: weights.map((w) => w / total(weights)) }), problem.points);
        const { g, terms, working } = withWeights(problem.weights);
        // To leave out 1/σ is to multiply each weight by σ.
        const heights = withWeights(problem.weights.map((w, j) => w * Math.sqrt(at(problem.variances, j)))).g;
        return { answer: g, slips: { weights: withWeights([1, 1]).g, heights, terms }, working };
      },
    },
    weight: {
      kind: "probability",
      solve(_, __, earlier) {
        const g = earlier("shares");
        const weight = total(g) / g.length;
        return {
          answer: weight,
          slips: { mass: total(g) },
          working: (n) => [`m_1 = ${n(g, "+")} = ${n(total(g))}`, tex`w_1 = \frac{${n(total(g))}}{3} = ${n(weight)}`],
        };
      },
    },
    mean: { solve: ({ points }, lab, earlier) => newMean(lab, points, earlier("shares")) },
    variance: {
      solve({ points, means }, lab, earlier) {
        const [g, mean] = [earlier("shares"), only(earlier("mean"))];
        const about = (centre: number) => only(lab.mixtureFigures.weightedCovariance(points, g, [centre]));
        const variance = about(mean);
        return {
          answer: variance,
          slips: { oldMean: about(only(means)), count: (variance * total(g)) / 3, root: Math.sqrt(variance) },
          working: (n) => [
            tex`g_{i1}(x_i-\mu_1)^2 = ${n(points.map((x, i) => at(g, i) * (x - mean) ** 2))}`,
            tex`\sigma_1^2 = \frac{${n(variance * total(g))}}{${n(total(g))}} = ${n(variance)}`,
          ],
        };
      },
    },
  },
});

export const poisson = inParts({
  pose(dice, lab) {
    const first = dice.whole(1, 3);
    const problem = {
      weights: twoWeights(dice),
      means: [first, first + dice.whole(1, 3)],
      points: rising(dice.different(3, 0, 6)),
    };
    return isShared(eStep(poissons(lab, problem), problem.points).g) && problem;
  },
  parts: {
    shares: {
      ...COLUMN,
      solve(problem, lab) {
        const withWeights = (weights: number[]) => eStep(poissons(lab, { ...problem, weights }), problem.points);
        const { g, terms, working } = withWeights(problem.weights);
        return { answer: g, slips: { weights: withWeights([0.5, 0.5]).g, terms }, working };
      },
    },
    rate: { solve: ({ points }, lab, earlier) => newMean(lab, points, earlier("shares")) },
  },
});
