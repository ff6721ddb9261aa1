import type { Lab } from "#api/lab.ts";
import { at } from "../../base/lists.ts";
import { allDifferent, type Exercises, exercise, only, twoClasses } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import type en from "./text/exercises.en.ts";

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

export default {
  posterior: exercise({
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
} satisfies Exercises<typeof en>;
