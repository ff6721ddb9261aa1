import { at } from "../../../base/lists.ts";
import { allDifferent, type Dice, distances, exercise, only, rising, twoClasses } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

const EVEN = { 1: 0.5, 2: 0.5 };

/** Three points of one class and five of the other, so that the priors matter. */
function unevenClasses(dice: Dice, highest: number) {
  const points = dice.different(8, 0, highest);
  return { first: rising(points.slice(0, 3)), second: rising(points.slice(3)) };
}

export default {
  vote: exercise({
    kind: "probability",
    pose(dice) {
      const [classes, x, h] = [unevenClasses(dice, 14), dice.whole(4, 10), dice.whole(4, 5)];
      return (
        Object.values(classes).every((points) => distances(points, x).some((distance) => distance < h)) && {
          ...classes,
          x,
          h,
        }
      );
    },
    solve({ x, h, ...classes }, lab) {
      const share = (priors?: typeof EVEN) =>
        only(
          lab.classifier(...twoClasses(classes), { method: "parzen", kernel: "triangular", h, priors }).posterior([x]),
        );
      const votes = Object.values(classes).map(
        (points) => lab.parzen(points, { kernel: "triangular", h }).working([x]).kernelSum,
      );
      return {
        answer: share(),
        slips: { prior: share(EVEN) },
        working: (n) => [
          ...votes.map((vote, y) => tex`W_${y + 1} = ${n(vote)}`),
          tex`\hat P(1\mid x) = \frac{${n(only(votes))}}{${n(votes, "+")}} = ${n(share())}`,
        ],
      };
    },
  }),

  neighbours: exercise({
    kind: "probability",
    tries: 1,
    pose(dice) {
      const [classes, x, k] = [unevenClasses(dice, 30), dice.whole(8, 22), dice.whole(4, 5)];
      const all = rising(distances(twoClasses(classes)[0], x));
      return (
        all[k - 1] !== all[k] &&
        distances(classes.first, x).some((distance) => distance < at(all, k)) && { ...classes, x, k }
      );
    },
    solve({ x, k, ...classes }, lab) {
      const sample = twoClasses(classes);
      const share = (priors?: typeof EVEN) =>
        only(lab.classifier(...sample, { method: "parzen", kernel: "box", k, priors }).posterior([x]));
      const nearest = sample[0].toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x)).slice(0, k);
      return {
        answer: share(),
        slips: { prior: share(EVEN) },
        working: (n) => [
          tex`x_i = ${n(nearest)}`,
          tex`\hat P(1\mid x) = \frac{${Math.round(k * share())}}{${k}} = ${n(share())}`,
        ],
      };
    },
  }),

  errors: exercise({
    kind: "count",
    tries: 1,
    pose(dice) {
      const classes = unevenClasses(dice, 40);
      const all = rising(twoClasses(classes)[0]);
      const clear = all.every((x) => allDifferent(rising(distances(all, x)).slice(0, 3)));
      return clear && classes;
    },
    solve(classes, lab) {
      const [points, labels] = twoClasses(classes);
      const { errors, verdicts } = lab.leaveOneOut(points, labels, { kernel: "box", k: [1] });
      const lines = points.map(
        (x, i) =>
          tex`a_{-i}(${x}) = ${at(verdicts, i) + 1}${at(verdicts, i) + 1 === labels[i] ? "" : tex`\ne ${labels[i]}`}`,
      );
      return { answer: only(errors), slips: { itself: 0 }, working: () => lines };
    },
  }),
};
