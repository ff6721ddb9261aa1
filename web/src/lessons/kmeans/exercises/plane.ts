import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { allDifferent, exercise, inParts, only, rising } from "../../../lesson/exercise.ts";
import { dots, feature, meanMark, plane, scattered } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** The J of one cluster whose mean stands here. */
export const errorAbout = (lab: Lab, points: number[] | number[][], mean: number[]) =>
  lab.kmeans(points, { start: { means: [mean] } }).latest.squaredError;

const average = (lab: Lab, points: number[] | number[][]) => lab.sample(points).summary.mean;

function firstIteration({ points, means }: Record<"points" | "means", number[][]>, lab: Lab) {
  const run = lab.kmeans(points, { start: { means }, maxIterations: 1 });
  const updated = run.finish();
  const rows = points.map((_, i) => run.working(i, 1));
  return { rows, own: points.filter((_, i) => at(rows, i).cluster === 1), next: updated.means };
}

export const place = exercise({
  kind: "place",
  pose(dice, lab) {
    const means = [0, 1].map(() => [dice.whole(1, 11), dice.whole(1, 7)]);
    const problem = { points: scattered(dice, 7), means };
    if (new Set([...problem.points, ...means].map(String)).size < 9) return false;
    const { rows, own } = firstIteration(problem, lab);
    const isClear = rows.every(({ squaredDistances }) => allDifferent(squaredDistances.map(Math.round)));
    return isClear && own.length >= 3 && own.length <= 5 && problem;
  },
  plot: ({ points, means }) => plane([dots(points), ...means.map((mean, j) => meanMark(mean, j))]),
  solve(problem, lab) {
    const { rows, own, next } = firstIteration(problem, lab);
    return {
      answer: at(next, 1),
      slips: {
        other: at(next, 0),
        everything: average(lab, problem.points),
        withOld: average(lab, [...own, at(problem.means, 1)]),
      },
      working: (n) => [
        ...[0, 1].map((j) => tex`\Vert x_i-\mu_${j + 1}\Vert^2 = ${n(rows.map((row) => at(row.squaredDistances, j)))}`),
        tex`\mu_2 = \frac{${own.map(n.point).join("+")}}{${own.length}} = ${n.point(at(next, 1))}`,
      ],
    };
  },
});

export const gain = exercise({
  pose(dice) {
    const [points, mean] = [scattered(dice, 4), [dice.whole(1, 11), dice.whole(1, 7)]];
    return [0, 1].every((f) => total(feature(points, f)) % 2 === 0) && { points, mean };
  },
  solve({ points, mean }, lab) {
    const centre = average(lab, points);
    const left = errorAbout(lab, points, centre);
    const fall = errorAbout(lab, points, mean) - left;
    return {
      answer: fall,
      slips: { count: fall / 4, square: 4 * Math.sqrt(fall / 4), left },
      working: (n) => [
        tex`\bar x = ${n.point(centre)}`,
        tex`4\cdot\bigl(${centre.map((x, f) => `(${n(x)}-${at(mean, f)})^2`).join("+")}\bigr) = ${n(fall)}`,
      ],
    };
  },
});

export const units = inParts({
  pose(dice) {
    const [lengths, masses] = [rising(dice.different(4, 1, 9)), dice.different(4, 1, 9)];
    const points = lengths.map((length, i) => [length, 10 * at(masses, i)]);
    return (
      total(lengths) % 2 === 0 && total(masses) % 2 === 0 && { first: points.slice(0, 2), second: points.slice(2) }
    );
  },
  parts: {
    variances: {
      boxes: [tex`\sigma_1^2`, tex`\sigma_2^2`],
      solve({ first, second }, lab) {
        const { mean, deviation } = lab.sample([...first, ...second]).summary;
        const variances = deviation.map((sigma) => sigma ** 2);
        return {
          answer: variances,
          slips: { unbiased: variances.map((variance) => (variance * 4) / 3), root: deviation },
          working: (n) =>
            variances.map((variance, f) => {
              const squares = feature([...first, ...second], f).map((x) => (x - at(mean, f)) ** 2);
              return tex`\sigma_${f + 1}^2 = \frac{${n(squares, "+")}}{4} = ${n(variance)}`;
            }),
        };
      },
    },
    error: {
      solve({ first, second }, lab, earlier) {
        const variances = earlier("variances");
        const within = (values: number[]) => errorAbout(lab, values, [only(average(lab, values))]);
        const sums = [0, 1].map((f) => within(feature(first, f)) + within(feature(second, f)));
        const dividedBy = (divisors: number[]) => total(sums.map((sum, f) => sum / at(divisors, f)));
        return {
          answer: dividedBy(variances),
          slips: { raw: total(sums), deviations: dividedBy(variances.map(Math.sqrt)) },
          working: (n) => [
            ...[first, second].map((cluster, j) => tex`\mu_${j + 1} = ${n.point(average(lab, cluster))}`),
            `J = ${sums.map((sum, f) => tex`\frac{${n(sum)}}{${n(at(variances, f))}}`).join("+")} = ${n(dividedBy(variances))}`,
          ],
        };
      },
    },
  },
});
