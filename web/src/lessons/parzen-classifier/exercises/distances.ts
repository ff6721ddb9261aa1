import type { Lab } from "#api/lab.ts";
import { at, counting, total } from "../../../base/lists.ts";
import { cornersOf } from "../../../base/range.ts";
import { exercise } from "../../../lesson/exercise.ts";
import { meanMark } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

const [WIDTH, HEIGHT] = [12, 8];

const FRAME = cornersOf([0, WIDTH], [0, HEIGHT]);

/** Where the regions of three points meet: the only corner of a region that is not on the frame. */
const junction = (lab: Lab, points: number[][]) =>
  at(lab.figures.cells(points, FRAME), 0).find(([x = 0, y = 0]) => Math.min(x, y, WIDTH - x, HEIGHT - y) > 0.25);

const squared = (point: number[]) => total(point.map((value) => value ** 2));

/** The row D_{r,1}, D_{r,2}, … of the table. */
const row = (lab: Lab, u: number[], v: number[], r: number) => [
  ...lab.editDistances(
    counting(v.length).map((s) => v.slice(0, s).join("")),
    [u.slice(0, r).join("")],
  ).values,
];

export default {
  junction: exercise({
    kind: "place",
    pose(dice, lab) {
      const points = counting(3).map(() => [dice.whole(1, WIDTH - 1), dice.whole(1, HEIGHT - 1)]);
      const place = new Set(points.map(String)).size === 3 && junction(lab, points);
      if (!place) return false;
      const isHalf = (value: number) => Math.abs(2 * value - Math.round(2 * value)) < 1e-9;
      const isFar = ([x = 0, y = 0]: number[]) => squared([x - at(place, 0), y - at(place, 1)]) > 6;
      return place.every(isHalf) && points.every(isFar) && { points };
    },
    plot: ({ points }) => ({
      x: { label: "x⁽¹⁾", range: [0, WIDTH] },
      y: { label: "x⁽²⁾", range: [0, HEIGHT] },
      equalScale: true,
      marks: points.map((point, j) => meanMark(point, j, String(j + 1))),
    }),
    solve({ points }, lab) {
      const answer = junction(lab, points) ?? [];
      const [first = [], ...others] = points;
      return {
        answer,
        slips: { mean: lab.sample(points).summary.mean },
        working: (n) => [
          ...others.map((point) => {
            const [a = 0, b = 0] = point.map((value, f) => 2 * (value - at(first, f)));
            return tex`${n(a)}\,x^{(1)}+${n.factor(b)}\,x^{(2)} = ${squared(point)}-${squared(first)}`;
          }),
          `x = ${n.point(answer)}`,
        ],
      };
    },
  }),

  edit: exercise({
    kind: "count",
    boxes: counting(6).map((s) => `D_{4,${s}}`),
    tries: 2,
    pose: (dice) => ({ u: dice.several(4, 1, 3), v: dice.several(6, 1, 3) }),
    solve({ u, v }, lab) {
      // Letter against letter, with all the insertions or deletions at the end.
      const unshifted = (s: number) =>
        counting(Math.max(s, u.length)).filter((place) => place > s || u[place - 1] !== v[place - 1]).length;
      return {
        answer: row(lab, u, v, 4),
        slips: { unshifted: counting(6).map(unshifted), early: row(lab, u, v, 3) },
        working: (n) => [
          `D = ${n.matrix([[0, ...counting(6)], ...counting(4).map((r) => [r, ...row(lab, u, v, r)])])}`,
        ],
      };
    },
  }),
};
