import { at, total } from "../../../base/lists.ts";
import { exercise, only, rising, splitInTenths } from "../../../lesson/exercise.ts";
import { dots, feature, names, plane, scattered } from "../../../lesson/exercise-layout.ts";
import { tex } from "../../../lesson/scene/tex.ts";

export const place = exercise({
  kind: "place",
  pose(dice) {
    // The component lies to the left or to the right, so its shares change steadily across the plot.
    const tenths = rising([...dice.different(2, 1, 4), ...dice.different(2, 6, 9)]);
    const shares = (dice.whole(0, 1) ? tenths : tenths.toReversed()).map((count) => count / 10);
    return { points: scattered(dice, 4), shares };
  },
  plot: ({ points, shares }) =>
    plane([
      dots(points, { shares: { values: Float64Array.from(shares.flatMap((g) => [g, 1 - g])), dimensions: 2 } }),
      ...names(points),
    ]),
  solve({ points, shares }, lab) {
    const meanWith = (weight: (g: number) => number) => lab.mixtureFigures.weightedMean(points, shares.map(weight));
    const mean = meanWith((g) => g);
    return {
      answer: mean,
      slips: {
        hard: meanWith(Math.round),
        plain: meanWith(() => 1),
        divisor: mean.map((value) => (value * total(shares)) / points.length),
      },
      working: (n) => [
        `m_1 = ${n(shares, "+")} = ${n(total(shares))}`,
        ...mean.map((value, f) => {
          const terms = feature(points, f).map((x, i) => n([at(shares, i), x], "\\cdot"));
          return tex`\mu_1^{(${f + 1})} = \frac{${terms.join("+")}}{${n(total(shares))}} = ${n(value)}`;
        }),
      ],
    };
  },
});

export const bound = exercise({
  boxes: [tex`\ln p(x_i)`, "B_i"],
  pose(dice, lab) {
    const tenths = dice.whole(1, 9);
    const [shares, terms] = [splitInTenths(tenths), dice.different(2, 2, 30).map((count) => count / 100)];
    const [a = 0, b = 0] = terms.map((term, j) => term / at(shares, j));
    // The gap must show through the tolerance.
    return lab.mixtureFigures.jensen(a, b, only(shares)).gap > 0.08 && { shares, terms };
  },
  solve({ shares, terms }, lab) {
    const sides = ([a = 0, b = 0]: number[]) => lab.mixtureFigures.jensen(a, b, only(shares));
    const { logOfMean, meanOfLogs } = sides(terms.map((term, j) => term / at(shares, j)));
    return {
      answer: [logOfMean, meanOfLogs],
      slips: { undivided: [logOfMean, sides(terms).meanOfLogs], touching: [logOfMean, logOfMean] },
      working: (n) => [
        tex`\ln p(x_i) = \ln(${n(terms, "+")}) = ${n(logOfMean)}`,
        `B_i = ${shares.map((g, j) => tex`${n(g)}\ln\frac{${n(at(terms, j))}}{${n(g)}}`).join("+")} = ${n(meanOfLogs)}`,
      ],
    };
  },
});
