import type { Lab } from "#api/lab.ts";
import { at, counting } from "../../../base/lists.ts";
import {
  allDifferent,
  distances,
  exercise,
  inParts,
  rising,
  splitInTenths,
  twoClasses,
} from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

type Problem = { first: number[]; second: number[]; h: number };

/** For each point that is left out, the total vote of its own class and that of the other. */
function totals(lab: Lab, { h, ...classes }: Problem) {
  const [points, labels] = twoClasses(classes);
  const table = points.map((x) => distances(points, x));
  const options = { kernel: "triangular", metric: "precomputed" } as const;
  const sums = table.map((row, i) => lab.figures.votes(table, labels, { ...options, h: [h] }, row, i).sums);
  return {
    own: sums.map((sum, i) => at(sum, at(labels, i) - 1)),
    other: sums.map((sum, i) => at(sum, 2 - at(labels, i))),
  };
}

const POINTS = counting(6).map((i) => `x_${i}`);

export default {
  scores: exercise({
    boxes: ["s_1(x)", "s_2(x)"],
    pose(dice) {
      const [points, tenths] = [dice.different(5, 0, 8), dice.whole(2, 8)];
      const classes = { first: rising(points.slice(0, 2)), second: rising(points.slice(2)) };
      const [x, h] = [dice.whole(2, 6), dice.whole(2, 3)];
      const isHeard = Object.values(classes).every((own) => Math.min(...distances(own, x)) <= h);
      const priors = splitInTenths(tenths);
      return isHeard && { ...classes, x, h, priors, losses: dice.different(2, 2, 6) };
    },
    solve({ x, h, priors, losses, ...classes }, lab) {
      const byClass = (values: number[]) => ({ 1: at(values, 0), 2: at(values, 1) });
      const given = { priors: byClass(priors), losses: byClass(losses) };
      const scores = (options: Partial<typeof given>) =>
        lab.classifier(...twoClasses(classes), { method: "parzen", kernel: "gaussian", h, ...options }).working([x])
          .scores;
      const answer = scores(given);
      const sizes = Object.values(classes).map((own) => own.length);
      const votes = Object.values(classes).map((own) => lab.parzen(own, { h }).working([x]).kernelSum);
      return {
        answer,
        slips: {
          size: answer.map((score, y) => score * at(sizes, y)),
          width: answer.map((score) => score * h),
          shares: scores({ losses: given.losses }),
          losses: scores({ priors: given.priors }),
        },
        working: (n) =>
          votes.flatMap((vote, y) => [
            `W_${y + 1} = ${n(vote)}`,
            tex`s_${y + 1}(x) = ${losses[y]}\cdot${n(at(priors, y))}\cdot\frac{${n(vote)}}{${sizes[y]}\cdot${h}} = ${n(at(answer, y))}`,
          ]),
      };
    },
  }),

  table: inParts({
    tries: 2,
    pose(dice, lab) {
      const three = (low: number) => rising(dice.different(3, low, low + 9));
      const problem = { first: three(0), second: three(3), h: dice.whole(4, 5) };
      if (!allDifferent(twoClasses(problem)[0])) return false;
      const { own, other } = totals(lab, problem);
      // No tie, either without a point's own vote or with it.
      const leads = own.map((vote, i) => Math.round(problem.h * (at(other, i) - vote)));
      return !leads.includes(0) && !leads.includes(problem.h) && problem;
    },
    parts: {
      own: {
        boxes: POINTS,
        solve(problem, lab) {
          const { own } = totals(lab, problem);
          return {
            answer: own,
            slips: { itself: own.map((vote) => vote + 1), divided: own.map((vote) => vote / (2 * problem.h)) },
            working: (n) => [`W_{y_i} = ${n(own)}`],
          };
        },
      },
      other: {
        boxes: POINTS,
        solve(problem, lab) {
          const { other } = totals(lab, problem);
          return {
            answer: other,
            slips: { density: other.map((vote) => vote / (3 * problem.h)) },
            working: (n) => [tex`W_{y\ne y_i} = ${n(other)}`],
          };
        },
      },
      errors: {
        kind: "count",
        boxes: [tex`\mathrm{LOO}(h)`, "N"],
        solve(_, __, earlier) {
          const [own, other] = [earlier("own"), earlier("other")];
          const beaten = (ownVote: number) => own.map((vote, i) => Number(vote + ownVote <= at(other, i)));
          const rows = [beaten(0), beaten(1)];
          const [leftOut = 0, training = 0] = rows.map((row) => row.filter(Boolean).length);
          return {
            answer: [leftOut, training],
            slips: { same: [leftOut, leftOut] },
            working: (n) => [
              tex`\mathrm{LOO}(h) = ${n(at(rows, 0), "+")} = ${leftOut}`,
              `N = ${n(at(rows, 1), "+")} = ${training}`,
            ],
          };
        },
      },
    },
  }),
};
