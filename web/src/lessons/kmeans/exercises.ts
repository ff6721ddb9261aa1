import type { KMeansFrame } from "#api/kmeans.ts";
import type { Lab } from "#api/lab.ts";
import { allDifferent, type Dice, distances, type Exercises, exercise, only, rising } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import type en from "./text/exercises.en.ts";

type Problem = { points: number[]; means: number[] };

function runOf({ points, means }: Problem, lab: Lab) {
  const run = lab.kmeans(points, { start: { means: means.map((mean) => [mean]) } });
  run.finish();
  const members = (frame: KMeansFrame, j: number) => points.filter((_, i) => run.labels(frame)[i] === j);
  return { frames: run.frames as [KMeansFrame, KMeansFrame, KMeansFrame, ...KMeansFrame[]], last: run.latest, members };
}

/** A run of at least two real updates, in which no point is ever halfway between the means. */
function pose(dice: Dice, lab: Lab): Problem | false {
  const problem = { points: rising(dice.different(6, 0, 20)), means: rising(dice.different(2, 0, 9)) };
  const { frames, last } = runOf(problem, lab);
  const clear = ({ means, notes }: KMeansFrame) =>
    notes.length === 0 &&
    problem.points.every((x) => allDifferent(distances(means.flat(), x).map((d) => Math.round(1e6 * d))));
  return last.iteration >= 3 && frames.every(clear) && problem;
}

export default {
  mean: exercise({
    pose,
    solve(problem, lab) {
      const {
        frames: [, , updated],
        members,
      } = runOf(problem, lab);
      const [mean, own] = [only(updated.means[1]), members(updated, 1)];
      return {
        answer: mean,
        slips: { divisor: (mean * own.length) / 6 },
        working: (n) => [tex`\mu_2 = \frac{${n(own, "+")}}{${own.length}} = ${n(mean)}`],
      };
    },
  }),

  error: exercise({
    pose,
    solve(problem, lab) {
      const {
        frames: [, assigned, updated],
        members,
      } = runOf(problem, lab);
      const terms = problem.means.flatMap((mean, j) => members(assigned, j).map((x) => `(${x}-${mean})^2`));
      const error = assigned.squaredError;
      return {
        answer: error,
        slips: { updated: updated.squaredError, average: error / 6 },
        working: (n) => [`${terms.join("+")} = ${n(error)}`],
      };
    },
  }),

  end: exercise({
    pose,
    solve(problem, lab) {
      const { frames, last, members } = runOf(problem, lab);
      return {
        answer: only(last.means[1]),
        slips: { early: only(frames[2].means[1]) },
        working: (n) =>
          frames
            .filter(({ phase }) => phase === "update")
            .map((frame) =>
              frame.means.map((mean, j) => tex`\{${n(members(frame, j))}\}\to ${n(mean)}`).join(tex`\qquad`),
            ),
      };
    },
  }),
} satisfies Exercises<typeof en>;
