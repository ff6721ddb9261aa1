import { allDifferent, distances, exercise, only, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

export default {
  box: exercise({
    tries: 1,
    pose(dice) {
      const [points, x, h] = [rising(dice.different(7, 0, 14)), dice.whole(4, 10), dice.whole(3, 4)];
      return (
        distances(points, x).includes(h) && distances(points, x).some((distance) => distance < h) && { points, x, h }
      );
    },
    solve({ points, x, h }, lab) {
      const at = (width: number) => lab.parzen(points, { kernel: "box", h: width }).working([x]);
      const { density, inside } = at(h);
      return {
        answer: density,
        slips: { edge: at(h * 1.000001).density, half: 2 * density, width: h * density },
        working: (n) => [
          tex`${x - h} < x_i < ${x + h}`,
          tex`\hat p(${x}) = \frac{${inside}\cdot\frac12}{7\cdot${h}} = ${n(density)}`,
        ],
      };
    },
  }),

  kernel: exercise({
    pose(dice) {
      const [points, x, h] = [rising(dice.different(5, 0, 12)), dice.whole(3, 9), dice.whole(3, 5)];
      return distances(points, x).filter((distance) => distance < h).length >= 2 && { points, x, h };
    },
    solve({ points, x, h }, lab) {
      const estimate = lab.parzen(points, { kernel: "epanechnikov", h });
      const terms = points.map((_, i) => estimate.terms(i, i + 1).working([x]));
      const density = only(estimate.density([x]));
      return {
        answer: density,
        slips: { width: h * density },
        working: (n) => [
          tex`|z_i| = ${n(terms.map(({ nearest }) => nearest))}`,
          tex`\hat p(${x}) = \frac{${n(
            terms.map(({ kernelSum }) => kernelSum),
            "+",
          )}}{5\cdot${h}} = ${n(density)}`,
        ],
      };
    },
  }),

  variable: exercise({
    tries: 1,
    pose(dice) {
      const [points, x] = [rising(dice.different(6, 0, 20)), dice.whole(5, 15)];
      return allDifferent(distances(points, x)) && { points, x, k: dice.whole(2, 4) };
    },
    solve({ points, x, k }, lab) {
      const at = (neighbours: number) => lab.parzen(points, { kernel: "box", k: neighbours }).working([x]);
      const { density, widths } = at(k);
      return {
        answer: density,
        slips: { neighbour: (at(k - 1).density * k) / (k - 1), half: 2 * density },
        working: (n) => [
          tex`|x-x_i| = ${n(rising(distances(points, x)))}`,
          `h(${x}) = ${n(widths)}`,
          tex`\hat p(${x}) = \frac{${k}\cdot\frac12}{6\cdot${n(widths)}} = ${n(density)}`,
        ],
      };
    },
  }),
};
