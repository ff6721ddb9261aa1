import type { Lab } from "#api/lab.ts";
import type { Family } from "#api/names.ts";
import { exercise } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** ν and ν ln m depend on the sizes alone, so any points and any start will do. */
function priced(lab: Lab, { k, d, m = 20 }: { k: number; d: number; m?: number }, family: Family = "gaussian") {
  const points = { values: Float64Array.from(lab.figures.uniforms(1, m * d)), dimensions: d };
  const run = lab.em(points, { family, start: { means: Array.from({ length: k }, () => Array(d).fill(0)) } });
  return { count: lab.figures.freeParameters(run.mixture()), price: run.latest.bic + 2 * run.latest.logLikelihood };
}

export const parameters = exercise({
  kind: "count",
  boxes: [tex`\nu_1`, tex`\nu_2`, tex`\nu_3`],
  pose: (dice) => ({ k: dice.whole(2, 9), d: dice.whole(3, 10) }),
  solve({ k, d }, lab) {
    const counts = (["gaussian", "diagonal", "shared"] as const).map((family) => priced(lab, { k, d }, family).count);
    const [full = 0, diagonal = 0, shared = 0] = counts;
    const below = (d * (d - 1)) / 2;
    const [common, matrix] = [tex`${k - 1}+${k}\cdot${d}`, tex`\tfrac{${d}\cdot${d + 1}}2`];
    return {
      answer: counts,
      slips: { weights: counts.map((count) => count + 1), symmetric: [full + k * below, diagonal, shared + below] },
      working: () => [
        tex`\nu_1 = ${common}+${k}\cdot${matrix} = ${full}`,
        tex`\nu_2 = ${common}+${k}\cdot${d} = ${diagonal}`,
        tex`\nu_3 = ${common}+${matrix} = ${shared}`,
      ],
    };
  },
});

type Round = Record<"k" | "d" | "m" | "before" | "after", number>;

function judged({ k, before, after, ...sizes }: Round, lab: Lab) {
  const [old, grown] = [priced(lab, { k, ...sizes }), priced(lab, { k: k + 1, ...sizes })];
  const [gain, price] = [after - before, grown.price - old.price];
  return { added: grown.count - old.count, gain, price, change: price - 2 * gain };
}

export const guard = exercise({
  pose(dice, lab) {
    const [k, d, m] = [dice.whole(2, 4), dice.whole(2, 4), 10 * dice.whole(6, 30)];
    const before = -m * d - dice.whole(0, 99);
    const round = { k, d, m, before, after: before + dice.whole(5, 60) };
    // A small difference of two large terms would need more digits than a student keeps.
    return Math.abs(judged(round, lab).change) > 8 && round;
  },
  solve(round, lab) {
    const { added, gain, price, change } = judged(round, lab);
    return {
      answer: change,
      slips: { sign: -change, two: price - gain, weight: change - price / added },
      working: (n) => [
        tex`\nu'-\nu = 1+${round.d}+\tfrac{${round.d}\cdot${round.d + 1}}2 = ${added}`,
        tex`\ell'-\ell = ${n(round.after)}-${n.factor(round.before)} = ${gain}`,
        tex`\mathrm{BIC}'-\mathrm{BIC} = -2\cdot${gain}+${added}\ln ${round.m} = ${n(change)}`,
      ],
    };
  },
});
