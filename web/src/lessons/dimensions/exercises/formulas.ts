import { exercise, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

export default {
  spread: exercise({
    pose: (dice) => ({ values: rising(dice.different(3, 0, 6)), d: dice.whole(4, 60) }),
    solve({ values, d }, lab) {
      const terms = values.flatMap((a) => values.map((b) => (a - b) ** 2));
      const { mean, deviation } = lab.sample(terms).summary;
      const spread = (count: number) => lab.dimensionFigures.relativeSpread(values, count);
      return {
        answer: spread(d),
        slips: { one: spread(1), root: spread(d * d) },
        working: (n) => [
          tex`t_f = ${n(terms)}`,
          tex`\mu = ${n(mean)},\quad\sigma = ${n(deviation)}`,
          tex`r = \frac{${n(deviation)}}{${n(mean)}\sqrt{${d}}} = ${n(spread(d))}`,
        ],
      };
    },
  }),

  window: exercise({
    pose: (dice) => ({ m: 500 * dice.whole(1, 40), d: dice.whole(3, 9), k: dice.whole(3, 20) }),
    solve({ m, d, k }, { dimensionFigures: { windowShare } }) {
      const answer = windowShare(k, m, d);
      return {
        answer,
        slips: { line: windowShare(k, m, 1), half: answer / 2, one: windowShare(1, m, d) },
        working: (n) => [tex`q = \Bigl(\frac{${k}}{${m}}\Bigr)^{1/${d}} = ${n(answer)}`],
      };
    },
  }),

  cost: exercise({
    pose: (dice) => ({ gap: dice.whole(4, 16) / 4, d: 10 * dice.whole(3, 30), m: 10 * dice.whole(2, 10) }),
    solve({ gap, d, m }, { dimensionFigures: { estimatedSeparation } }) {
      const answer = estimatedSeparation(gap, d, m);
      return {
        answer,
        slips: { free: gap, half: estimatedSeparation(gap, d, m / 2) },
        working: (n) => [tex`\hat\Delta = \frac{${n(gap)}^2}{\sqrt{${n(gap)}^2+4\cdot${d}/${m}}} = ${n(answer)}`],
      };
    },
  }),
};
