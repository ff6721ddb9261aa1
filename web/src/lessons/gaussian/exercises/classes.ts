import type { Classifier } from "#api/classifier.ts";
import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { exercise, only, rising, twoClasses } from "../../../lesson/exercise.ts";
import { curve } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** The mean and the variance of class y. */
export function fitted({ mixtures }: Classifier, y = 0) {
  const { mean, spread } = mixtures[y]?.parameters.components[0] ?? {};
  return { mean: only(mean), variance: only(spread) };
}

const PRIORS = [0.6, 0.4];

export const scores = exercise({
  boxes: ["q_1", "q_2"],
  pose(dice) {
    const [first, second] = [rising(dice.different(3, 0, 12)), rising(dice.different(2, 5, 14))];
    const x = dice.whole(4, 11);
    return total(first) % 3 === 0 && Math.abs(x - total(second) / 2) <= 3 && { first, second, x };
  },
  solve({ x, ...classes }, lab) {
    const rule = lab.classifier(...twoClasses(classes), { method: "gaussian" });
    // The chapter drops the term that all classes share.
    const q = rule.working([x]).logScores.map((score) => score + Math.log(2 * Math.PI) / 2);
    return {
      answer: q,
      slips: {
        determinant: q.map((score, y) => score + Math.log(fitted(rule, y).variance) / 2),
        prior: q.map((score, y) => score - Math.log(at(PRIORS, y))),
        constant: rule.working([x]).logScores,
      },
      working: (n) =>
        q.flatMap((score, y) => {
          const [mean, variance] = [n(fitted(rule, y).mean), n(fitted(rule, y).variance)];
          return [
            tex`\mu_${y + 1} = ${mean}\qquad\sigma_${y + 1}^2 = ${variance}`,
            tex`q_${y + 1} = \ln ${n(at(PRIORS, y))}-\tfrac12\ln ${variance}-\frac{(${x}-${mean})^2}{2\cdot${variance}} = ${n(score)}`,
          ];
        }),
    };
  },
});

type Problem = { first: number[]; second: number[]; loss: number };

const LINE = [0, 20] as const;

/** Where the two linear functions of Fisher's rule are equal. */
function crossing({ loss, ...classes }: Problem, lab: Lab) {
  const rule = lab.classifier(...twoClasses(classes), { method: "fisher", losses: { 2: loss } });
  const [alpha, beta] = [rule.alpha?.flat() ?? [], rule.beta ?? []];
  return { rule, alpha, beta, x: (at(beta, 0) - at(beta, 1)) / (at(alpha, 1) - at(alpha, 0)) };
}

export const boundary = exercise({
  kind: "place",
  // The curves show roughly where it lies, and a line has few places to try.
  tries: 1,
  pose(dice, lab) {
    const [from, isMirrored] = [dice.whole(1, 7), dice.whole(0, 1)];
    const first = rising(dice.different(3, from, from + 8));
    const second = rising(dice.different(2, from + 4, from + 12));
    const placed = (points: number[]) => (isMirrored ? rising(points.map((x) => 20 - x)) : points);
    const problem = { first: placed(first), second: placed(second), loss: dice.whole(3, 8) };
    if (total(first) % 3 !== 0 || total(second) / 2 - total(first) / 3 < 2) return false;
    if (first.some((x) => second.includes(x))) return false;
    return Math.abs(crossing(problem, lab).x - 10) < 9 && problem;
  },
  plot(problem, lab) {
    const { rule } = crossing(problem, lab);
    const [x, labels] = twoClasses(problem);
    return {
      x: { label: "x", range: LINE, whole: true },
      y: { label: "p(x | y)", range: [0, 1.15 * only(at(rule.mixtures, 0).density([fitted(rule).mean]))] },
      marks: [
        ...rule.mixtures.map((mixture, y) => curve(mixture, LINE, y, `p(x | ${y + 1})`)),
        { kind: "points", x, tones: labels.map((label) => label - 1) },
      ],
    };
  },
  solve(problem, lab) {
    const { rule, alpha, beta, x } = crossing(problem, lab);
    const [first, second] = [fitted(rule), fitted(rule, 1)];
    const midpoint = (first.mean + second.mean) / 2;
    return {
      answer: x,
      slips: { midpoint, losses: crossing({ ...problem, loss: 1 }, lab).x, away: 2 * midpoint - x },
      working: (n) => [
        tex`\mu_1 = ${n(first.mean)}\qquad\mu_2 = ${n(second.mean)}\qquad\sigma^2 = ${n(first.variance)}`,
        ...[0, 1].map((y) => tex`\alpha_${y + 1} = ${n(at(alpha, y))}\qquad\beta_${y + 1} = ${n(at(beta, y))}`),
        tex`x = \frac{${n(at(beta, 0))}-${n.factor(at(beta, 1))}}{${n(alpha.toReversed(), "-")}} = ${n(x)}`,
      ],
    };
  },
});
