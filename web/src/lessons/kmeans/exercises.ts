import { type Exercises, exercise, only } from "../../lesson/exercise.ts";
import { tex } from "../../lesson/scene/tex.ts";
import { iteration, pose, runOf } from "./exercises/line.ts";
import { gain, place, units } from "./exercises/plane.ts";
import type en from "./text/exercises.en.ts";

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

  place,
  iteration,
  gain,
  units,
} satisfies Exercises<typeof en>;
