import { at, total } from "../../../base/lists.ts";
import { type Dice, exercise, inParts, only } from "../../../lesson/exercise.ts";
import { dots, feature, meanMark, plane, scattered } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** Σ₁₁, Σ₁₂ and Σ₂₂ */
const entries = (matrix: number[][]) => matrix.flat().toSpliced(2, 1) as [number, number, number];

const plus = (a: number[], b: number[], times = 1) => a.map((value, f) => value + times * at(b, f));

/** A covariance matrix of whole numbers, tilted but not nearly flat. */
function tilted(dice: Dice, most: number) {
  const [a, b, c] = [dice.whole(2, most), dice.whole(1, 6) * (dice.whole(0, 1) ? 1 : -1), dice.whole(2, most)];
  return (
    b * b < 0.7 * a * c && [
      [a, b],
      [b, c],
    ]
  );
}

export const covariance = exercise({
  boxes: [tex`\Sigma_{11}`, tex`\Sigma_{12}`, tex`\Sigma_{22}`],
  pose(dice) {
    const points = scattered(dice, 5);
    const [x, y] = [feature(points, 0), feature(points, 1)];
    const leans = 5 * total(x.map((value, i) => value * at(y, i))) !== total(x) * total(y);
    return total(x) % 5 === 0 && total(y) % 5 === 0 && leans && { points };
  },
  plot: ({ points }) => plane([dots(points, { tones: points.map(() => 0) })]),
  solve({ points }, lab) {
    const { mixtures } = lab.classifier(points, [1, 1, 1, 1, 1], { method: "gaussian" });
    const { mean, spread } = at(at(mixtures, 0).parameters.components, 0);
    const [a, b, c] = entries(spread);
    const deviations = points.map((point) => plus(point, mean, -1).map(Math.round));
    const sum = (f: number, g: number) => total(deviations.map((row) => at(row, f) * at(row, g)));
    return {
      answer: [a, b, c],
      slips: { divisor: [a, b, c].map((value) => 0.8 * value), sums: [4 * a, 4 * b, 4 * c], sign: [a, -b, c] },
      working: (n) => [
        tex`\bar x = ${n.point(mean)}`,
        ...[0, 1].map((f) => tex`x_i^{(${f + 1})}-\bar x^{(${f + 1})} = ${n(feature(deviations, f))}`),
        tex`\Sigma = \frac1{5-1}${n.matrix([0, 1].map((f) => [sum(f, 0), sum(f, 1)]))} = ${n.matrix(spread)}`,
      ],
    };
  },
});

export const density = inParts({
  pose(dice, lab) {
    const [tenths, mean, halves] = [tilted(dice, 12), dice.several(2, 1, 6), dice.several(2, -2, 2)];
    if (!tenths || halves.includes(0)) return false;
    // A narrow Gaussian and a near point keep the density well above the absolute tolerance.
    const [sigma, offset] = [tenths.map((row) => row.map((entry) => entry / 10)), halves.map((half) => half / 2)];
    const isDense = only(lab.figures.ellipseFromCovariance(sigma).gaussian.density([offset])) > 0.05;
    return isDense && { sigma, mean, x: plus(mean, offset) };
  },
  parts: {
    determinant: {
      solve({ sigma }, lab) {
        const [a, b, c] = entries(sigma);
        const { determinant } = lab.figures.ellipseFromCovariance(sigma).shape;
        return {
          answer: determinant,
          slips: { plus: a * c + b * b },
          working: (n) => [tex`|\Sigma| = ${n(a)}\cdot${n(c)}-${n.factor(b)}^2 = ${n(determinant)}`],
        };
      },
    },
    distance: {
      solve({ sigma, mean, x }, lab, earlier) {
        const [[a, b, c], offset, own] = [entries(sigma), plus(x, mean, -1), only(earlier("determinant"))];
        const { shape, distances } = lab.figures.ellipseFromCovariance(sigma);
        // The inverse is divided by the student's own determinant.
        const squared = (point: number[]) => (distances(point).squaredMahalanobis * shape.determinant) / own;
        const [across = 0, up = 0] = offset;
        return {
          answer: squared(offset),
          slips: { signs: squared([across, -up]), root: Math.sqrt(squared(offset)), euclidean: across ** 2 + up ** 2 },
          working: (n) => [
            tex`\Sigma^{-1} = \frac1{${n(own)}}${n.matrix([
              [c, -b],
              [-b, a],
            ])}`,
            tex`x-\mu = ${n.point(offset)}`,
            tex`\rho^2 = \frac{${n(c)}\cdot${n.factor(across)}^2+2\cdot${n.factor(-b)}\cdot${n.factor(across)}\cdot${n.factor(up)}+${n(a)}\cdot${n.factor(up)}^2}{${n(own)}} = ${n(squared(offset))}`,
          ],
        };
      },
    },
    density: {
      solve(_, lab, earlier) {
        const [determinant, squared] = [only(earlier("determinant")), only(earlier("distance"))];
        // Two bells multiply. Only the product of their deviations and the sum of their z² matter.
        const bell = (deviation: number, x: number) => lab.figures.normalAt({ mean: 0, deviation }, x).density;
        const value = bell(Math.sqrt(determinant), 0) * bell(1, Math.sqrt(Math.max(squared, 0)));
        return {
          answer: value,
          slips: { noRoot: value / Math.sqrt(determinant), line: value * Math.sqrt(2 * Math.PI) },
          working: (n) => [tex`\varphi = \frac{e^{-${n(squared)}/2}}{2\pi\sqrt{${n(determinant)}}} = ${n(value)}`],
        };
      },
    },
  },
});

export const axis = exercise({
  kind: "place",
  pose(dice) {
    const [sigma, mean] = [tilted(dice, 13), [dice.whole(4, 10), dice.whole(4, 6)]];
    if (!sigma) return false;
    const [a, b, c] = entries(sigma);
    // The eigenvalues are whole, and the longer half-axis stays on the plot.
    const gap = Math.sqrt((a - c) ** 2 + 4 * b * b);
    return Number.isInteger(gap) && gap >= 4 && a + c + gap <= 32 && { sigma, mean };
  },
  plot({ sigma, mean }, lab) {
    const cloud = lab.figures
      .ellipseFromCovariance(sigma)
      .cloud(150, 1)
      .map((point) => plus(point, mean));
    return plane([dots(cloud, { faded: cloud.map(() => 1) }), meanMark(mean, 0, "μ")], 15);
  },
  solve({ sigma, mean }, lab) {
    const [a, b, c] = entries(sigma);
    const { tips, lengths, eigenvalues } = lab.figures.ellipseFromCovariance(sigma).shape;
    const [long = [], short = []] = tips.map((tip) => tip.map((value) => value * Math.sign(only(tip))));
    const [length, larger] = [only(lengths), Math.round(only(eigenvalues))];
    return {
      answer: plus(mean, long),
      slips: { eigenvalue: plus(mean, long, length), shorter: plus(mean, short), unit: plus(mean, long, 1 / length) },
      working: (n) => [
        tex`(${a}-s^2)(${c}-s^2)-${n.factor(b)}^2 = 0`,
        `s_1^2 = ${larger}`,
        tex`u_1 = \frac{${n.point([Math.abs(b), Math.sign(b) * (larger - a)])}}{\sqrt{${b * b + (larger - a) ** 2}}}`,
        tex`\mu+s_1u_1 = ${n.point(mean)}+${n.point(long)} = ${n.point(plus(mean, long))}`,
      ],
    };
  },
});
