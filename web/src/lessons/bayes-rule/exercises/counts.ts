import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { allDifferent, exercise, inParts, only, twoClasses } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";

/** A sample in which the value v + 1 occurs counts[v] times. */
const sampleOf = (counts: number[]) => counts.flatMap((count, v) => Array<number>(count).fill(v + 1));

const byClass = (values: number[]) => Object.fromEntries(values.map((value, y) => [y + 1, value]));

/** The rule at x = 1 for classes with these densities there, which are whole tenths. */
function ruleAt(lab: Lab, densities: number[], given: { priors?: number[]; losses?: number[] }) {
  const points = densities.flatMap((density) => sampleOf([Math.round(10 * density), Math.round(10 - 10 * density)]));
  const options = { priors: given.priors && byClass(given.priors), losses: given.losses && byClass(given.losses) };
  return lab
    .classifier(
      points,
      points.map((_, i) => Math.floor(i / 10) + 1),
      { method: "frequency", ...options },
    )
    .working([1]);
}

/** The rule after a positive result, x = 1, of a test that has these rates among the healthy and the ill. */
function tested(lab: Lab, { prior, alarm, hit }: Record<"prior" | "alarm" | "hit", number>) {
  const hundred = (rate: number) => sampleOf([Math.round(100 * rate), Math.round(100 - 100 * rate)]);
  const sample = twoClasses({ first: hundred(alarm), second: hundred(hit) });
  return lab.classifier(...sample, { method: "frequency", priors: byClass([1 - prior, prior]) }).working([1]);
}

export default {
  posterior: exercise({
    kind: "probability",
    pose(dice) {
      const [n1 = 0, n2 = 0] = dice.different(2, 2, 8).map((fives) => 5 * fives);
      return { n1, n2, a: dice.whole(2, n1 - 2), b: dice.whole(2, n2 - 2) };
    },
    solve({ n1, n2, a, b }, lab) {
      const sample = twoClasses({ first: sampleOf([a, n1 - a]), second: sampleOf([b, n2 - b]) });
      const working = (priors?: Record<number, number>) =>
        lab.classifier(...sample, { method: "frequency", priors }).working([1]);
      const { posterior, densities } = working();
      const term = (count: number, size: number) => tex`\tfrac{${size}}{${n1 + n2}}\cdot\tfrac{${count}}{${size}}`;
      return {
        answer: only(posterior),
        slips: { prior: only(working({ 1: 0.5, 2: 0.5 }).posterior), reversed: only(densities) },
        working: (n) => [
          tex`P(1\mid x) = \frac{${term(a, n1)}}{${term(a, n1)}+${term(b, n2)}} = \frac{${a}}{${a + b}} = ${n(only(posterior))}`,
        ],
      };
    },
  }),

  decision: exercise({
    kind: "choice",
    choices: 3,
    tries: 1,
    spare: true,
    pose(dice, lab) {
      const [first = 0, second = 0] = dice.several(2, 1, 4);
      const priors = [first, second, 10 - first - second].map((tenths) => tenths / 10);
      const [densities, losses] = [dice.different(3, 1, 8).map((tenths) => tenths / 10), dice.different(3, 1, 6)];
      const [costly, plain] = [ruleAt(lab, densities, { priors, losses }), ruleAt(lab, densities, { priors })];
      return (
        allDifferent(costly.scores.map((score) => Math.round(100 * score))) &&
        costly.decision !== plain.decision && { priors, densities, losses }
      );
    },
    solve({ priors, densities, losses }, lab) {
      const { scores, decision } = ruleAt(lab, densities, { priors, losses });
      return {
        answer: decision + 1,
        slips: {
          losses: ruleAt(lab, densities, { priors }).decision + 1,
          prior: ruleAt(lab, densities, { losses }).decision + 1,
        },
        working: (n) => [
          ...scores.map(
            (score, y) =>
              tex`${y + 1}\colon\ ${n(
                [losses, priors, densities].map((values) => at(values, y)),
                "\\cdot",
              )} = ${n(score)}`,
          ),
          `a(x) = ${decision + 1}`,
        ],
      };
    },
  }),

  risk: exercise({
    pose: (dice) => ({
      first: [dice.whole(7, 12), dice.whole(3, 8), dice.whole(1, 3)],
      second: [dice.whole(1, 2), dice.whole(2, 5), dice.whole(4, 9)],
      loss: dice.whole(2, 3),
    }),
    solve({ first, second, loss }, lab) {
      const sample = twoClasses({ first: sampleOf(first), second: sampleOf(second) });
      const m = sample[0].length;
      const risk = (cost: number) => lab.figures.frequencyTable(...sample, { losses: { 2: cost } }, m).risk;
      const lesser = first.map((count, v) => tex`\min\{${count};\ ${loss}\cdot${second[v]}\}`);
      return {
        answer: risk(loss),
        slips: { losses: risk(1) },
        working: (n) => [tex`\tfrac1{${m}}(${lesser.join("+")}) = ${n(risk(loss))}`],
      };
    },
  }),

  rare: inParts({
    pose: (dice) => ({ prior: dice.whole(2, 15) / 100, alarm: dice.whole(5, 30) / 100, hit: dice.whole(12, 19) / 20 }),
    parts: {
      positive: {
        kind: "probability",
        solve(rates, lab) {
          const { prior, alarm, hit } = rates;
          const { scores } = tested(lab, rates);
          return {
            answer: total(scores),
            slips: { even: (alarm + hit) / 2, ill: at(scores, 1) },
            working: (n) => [
              tex`p(x) = ${n(1 - prior)}\cdot${n(alarm)}+${n(prior)}\cdot${n(hit)} = ${n(total(scores))}`,
            ],
          };
        },
      },
      posterior: {
        kind: "probability",
        solve(rates, lab, earlier) {
          const [joint, positive] = [at(tested(lab, rates).scores, 1), only(earlier("positive"))];
          return {
            answer: joint / positive,
            slips: { reversed: rates.hit, joint },
            working: (n) => [tex`P(2\mid x) = \frac{${n(joint)}}{${n(positive)}} = ${n(joint / positive)}`],
          };
        },
      },
      loss: {
        solve(_, __, earlier) {
          const ill = only(earlier("posterior"));
          const loss = (1 - ill) / ill;
          return {
            answer: loss,
            slips: { inverted: 1 / loss, whole: 1 / ill },
            working: (n) => [tex`\lambda_2 = \frac{1-${n(ill)}}{${n(ill)}} = ${n(loss)}`],
          };
        },
      },
    },
  }),
};
