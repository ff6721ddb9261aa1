import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { exercise, inParts, only, rising } from "../../../lesson/exercise.ts";
import { curve, dots, feature, meanMark, names, onLine, plane, scattered } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** U is neither one point nor nearly all, and no point is so near its edge that a pencil could not tell. */
function isClear({ densities, threshold, unexplained }: ReturnType<ReturnType<Lab["growingEm"]>["inspection"]>) {
  const size = unexplained.length;
  return size >= 2 && size <= densities.length - 3 && densities.every((p) => Math.abs(p / threshold - 1) > 0.06);
}

const densitiesOf = (lab: Lab, points: number[], [mean = 0, variance = 0]: number[]) =>
  points.map((x) => lab.figures.normalAt({ mean, deviation: Math.sqrt(variance) }, x).density);

export const round = inParts({
  pose(dice, lab) {
    const [points, r] = [rising(dice.different(6, 0, 20)), dice.whole(3, 5) / 2];
    return total(points) % 6 === 0 && isClear(lab.growingEm(points, { r }).inspection()) && { points, r };
  },
  parts: {
    fit: {
      boxes: [tex`\mu_1`, tex`\sigma_1^2`],
      solve({ points }, lab) {
        const { means, covariances } = lab.growingEm(points).latest;
        const [mean, variance] = [only(means), only(covariances)];
        return {
          answer: [mean, variance],
          slips: { unbiased: [mean, (variance * 6) / 5] },
          working: (n) => [
            tex`\mu_1 = \frac{${total(points)}}{6} = ${n(mean)}`,
            tex`\sigma_1^2 = \frac{${n(
              points.map((x) => (x - mean) ** 2),
              "+",
            )}}{6} = ${n(variance)}`,
          ],
        };
      },
    },
    threshold: {
      solve({ points, r }, lab, earlier) {
        const densities = densitiesOf(lab, points, earlier("fit"));
        const highest = Math.max(...densities);
        return {
          answer: highest / r,
          slips: { highest },
          working: (n) => [`p(x_i) = ${n(densities)}`, tex`p_{\max}/R = ${n(highest)}/${n(r)} = ${n(highest / r)}`],
        };
      },
    },
    added: {
      boxes: ["w_2", tex`\mu_2`, tex`\sigma_2^2`],
      solve({ points }, lab, earlier) {
        const inU = densitiesOf(lab, points, earlier("fit")).map((p) => Number(p < only(earlier("threshold"))));
        const mean = only(lab.mixtureFigures.weightedMean(points, inU));
        const variance = only(lab.mixtureFigures.weightedCovariance(points, inU, [mean]));
        const u = points.filter((_, i) => inU[i]);
        const weight = u.length / 6;
        return {
          answer: [weight, mean, variance],
          slips: { divisor: [weight, mean, (variance * u.length) / (u.length - 1)] },
          working: (n) => [
            tex`U = \{${n(u)}\}`,
            tex`w_2 = \frac{${u.length}}{6} = ${n(weight)}`,
            tex`\mu_2 = \frac{${n(u, "+")}}{${u.length}} = ${n(mean)}`,
            tex`\sigma_2^2 = \frac{${n(
              u.map((x) => (x - mean) ** 2),
              "+",
            )}}{${u.length}} = ${n(variance)}`,
          ],
        };
      },
    },
  },
});

export const place = exercise({
  kind: "place",
  pose(dice, lab) {
    const [points, r] = [scattered(dice, 7), dice.whole(2, 4)];
    const inspection = lab.growingEm(points, { r }).inspection();
    const densities = Array.from(inspection.densities, (p) => Number(p.toFixed(4)));
    return isClear(inspection) && { points, densities, r };
  },
  plot({ points }, lab) {
    const run = lab.growingEm(points);
    return plane([
      { kind: "polygon", corners: run.mixture().contour(0, 1), tone: 0, stroke: 0.9, fill: 0.05 },
      meanMark(at(run.latest.means, 0), 0),
      dots(points),
      ...names(points),
    ]);
  },
  solve({ points, densities, r }, lab) {
    const { unexplained } = lab.growingEm(points, { r }).inspection();
    const u = points.filter((_, i) => unexplained.includes(i));
    const { mean } = lab.sample(u).summary;
    return {
      answer: mean,
      slips: {
        others: lab.sample(points.filter((point) => !u.includes(point))).summary.mean,
        worst: at(points, densities.indexOf(Math.min(...densities))),
      },
      working: (n) => [
        tex`p_{\max}/R = ${n(Math.max(...densities))}/${r} = ${n(Math.max(...densities) / r)}`,
        tex`U = \{${Array.from(unexplained, (i) => `x_${i + 1}`).join(",")}\}`,
        ...mean.map((value, f) => tex`\mu_2^{(${f + 1})} = \frac{${n(feature(u, f), "+")}}{${u.length}} = ${n(value)}`),
      ],
    };
  },
});

const LINE = [0, 20] as const;

function edgeOf({ mean, sigma, r }: Record<"mean" | "sigma" | "r", number>, lab: Lab) {
  const gaussian = onLine(lab, [1], [mean], [sigma ** 2]);
  const peak = only(gaussian.density([mean]));
  const distance = lab.figures.distanceAtDensity(gaussian, peak / r);
  return { gaussian, peak, distance, x: mean + sigma * distance };
}

export const edge = exercise({
  kind: "place",

  pose(dice, lab) {
    const problem = { mean: dice.whole(3, 14), sigma: dice.whole(2, 4), r: dice.whole(2, 8) };
    return edgeOf(problem, lab).x < 19 && problem;
  },
  plot(problem, lab) {
    const { gaussian } = edgeOf(problem, lab);
    return {
      x: { label: "x", range: LINE, whole: true },
      y: { label: "p(x)", range: [0, 0.22] },
      marks: [curve(gaussian, LINE, 0, "p(x)"), meanMark([problem.mean], 0, "μ")],
    };
  },
  solve(problem, lab) {
    const { mean, sigma, r } = problem;
    const { gaussian, peak, distance, x } = edgeOf(problem, lab);
    const onCurve = (place: number) => [place, only(gaussian.density([place]))];
    return {
      answer: onCurve(x),
      slips: {
        two: onCurve(mean + (sigma * distance) / Math.SQRT2),
        sigma: onCurve(mean + distance),
        left: onCurve(2 * mean - x),
      },
      working: (n) => [
        tex`\rho_0 = \sqrt{2\ln ${r}} = ${n(distance)}`,
        tex`x = ${mean}+${sigma}\cdot${n(distance)} = ${n(x)}`,
        tex`p_{\max}/R = ${n(peak)}/${r} = ${n(peak / r)}`,
      ],
    };
  },
});
