import type { ClassifierOptions } from "#api/classifier.ts";
import type { Lab } from "#api/lab.ts";
import { complete } from "#api/work.ts";
import { total } from "../../../base/lists.ts";
import { allDifferent, type Dice, distances, exercise, only, rising, twoClasses } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { first: number[]; second: number[]; testFirst: number[]; testSecond: number[] };

/** Overlapping classes, with no test point on a border of either rule. */
function pose(dice: Dice): Problem | false {
  const three = (low: number) => rising(dice.different(3, low, low + 12));
  const problem = { first: three(0), second: three(6), testFirst: three(2), testSecond: three(4) };
  const [points] = twoClasses(problem);
  const clear = (x: number) => 6 * x !== total(points) && allDifferent(rising(distances(points, x)).slice(0, 2));
  return (
    allDifferent(points) &&
    total(problem.first) < total(problem.second) &&
    [...problem.testFirst, ...problem.testSecond].every(clear) &&
    problem
  );
}

function tested(problem: Problem, lab: Lab, options: ClassifierOptions<number>) {
  const classifier = lab.classifier(...twoClasses(problem), options);
  const [points, labels] = twoClasses({ first: problem.testFirst, second: problem.testSecond });
  const verdicts = classifier
    .predict(points)
    .map((y, i) => `a(${points[i]}) = ${y}${y === labels[i] ? "" : tex`\ne ${labels[i]}`}`);
  const means = classifier.mixtures.map(({ parameters }) => only(parameters.components[0]?.mean));
  return {
    answer: complete(classifier.errors(points, labels)),
    slips: { training: complete(classifier.errors(...twoClasses(problem))) },
    verdicts,
    means,
  };
}

export default {
  fisher: exercise({
    kind: "count",
    tries: 1,
    pose,
    solve(problem, lab) {
      const { verdicts, means, ...result } = tested(problem, lab, { method: "fisher" });
      return { ...result, working: (n) => [tex`a(x) = 1 \iff x < \tfrac12(${n(means, "+")})`, ...verdicts] };
    },
  }),

  nearest: exercise({
    kind: "count",
    tries: 1,
    pose,
    solve(problem, lab) {
      const { answer, slips, verdicts } = tested(problem, lab, { method: "parzen", kernel: "box", k: 1 });
      return { answer, slips, working: () => verdicts };
    },
  }),

  plugIn: exercise({
    kind: "probability",
    pose(dice) {
      const [mean, narrow, wide] = [dice.whole(3, 5), dice.whole(1, 2), dice.whole(3, 4)];
      const around = (centre: number, gap: number) => [centre - gap, centre, centre + gap];
      return { first: around(mean, narrow), second: around(mean + dice.whole(2, 5), wide), x: mean + dice.whole(0, 2) };
    },
    solve({ x, ...classes }, lab) {
      const by = (method: "gaussian" | "fisher") => lab.classifier(...twoClasses(classes), { method });
      const { densities, posterior } = by("gaussian").working([x]);
      const fits = by("gaussian").mixtures.flatMap(({ parameters }) => parameters.components);
      return {
        answer: only(posterior),
        slips: { pooled: only(by("fisher").posterior([x])) },
        working: (n) => [
          ...fits.map(
            ({ mean, spread }, y) => tex`\mu_${y + 1} = ${n(mean)},\quad\sigma_${y + 1}^2 = ${n(only(spread))}`,
          ),
          tex`P(1\mid x) = \frac{${n(only(densities))}}{${n(densities, "+")}} = ${n(only(posterior))}`,
        ],
      };
    },
  }),
};
