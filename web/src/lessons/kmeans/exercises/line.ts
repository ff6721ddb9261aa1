import type { KMeansFrame } from "#api/kmeans.ts";
import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { allDifferent, type Dice, distances, inParts, rising } from "../../../lesson/exercise.ts";
import { tex } from "../../../lesson/scene/tex.ts";
import { errorAbout } from "./plane.ts";

type Problem = { points: number[]; means: number[] };

export function runOf({ points, means }: Problem, lab: Lab) {
  const run = lab.kmeans(points, { start: { means: means.map((mean) => [mean]) } });
  run.finish();
  const members = (frame: KMeansFrame, j: number) => points.filter((_, i) => run.labels(frame)[i] === j);
  return { frames: run.frames as [KMeansFrame, KMeansFrame, KMeansFrame, ...KMeansFrame[]], last: run.latest, members };
}

/** A run of at least two real updates, in which no point is ever halfway between the means. */
export function pose(dice: Dice, lab: Lab): Problem | false {
  const problem = { points: rising(dice.different(6, 0, 20)), means: rising(dice.different(2, 0, 9)) };
  const { frames, last } = runOf(problem, lab);
  const clear = ({ means, notes }: KMeansFrame) =>
    notes.length === 0 &&
    problem.points.every((x) => allDifferent(distances(means.flat(), x).map((d) => Math.round(1e6 * d))));
  return last.iteration >= 3 && frames.every(clear) && problem;
}

/** The terms of J, for clusters whose means stand here. */
const squares = (clusters: number[][], means: number[]) =>
  clusters.flatMap((cluster, j) => cluster.map((x) => (x - at(means, j)) ** 2));

function firstClusters(problem: Problem, lab: Lab) {
  const { frames, members } = runOf(problem, lab);
  return { frames, clusters: [0, 1].map((j) => members(frames[1], j)) };
}

export const iteration = inParts({
  pose,
  parts: {
    means: {
      boxes: [tex`\mu_1`, tex`\mu_2`],
      solve(problem, lab) {
        const { frames, clusters } = firstClusters(problem, lab);
        const means = frames[2].means.flat();
        return {
          answer: means,
          slips: { divisor: clusters.map((own) => total(own) / 6) },
          working: (n) =>
            clusters.map((own, j) => tex`\mu_${j + 1} = \frac{${n(own, "+")}}{${own.length}} = ${n(at(means, j))}`),
        };
      },
    },
    updated: {
      solve(problem, lab, earlier) {
        const [{ frames, clusters }, means] = [firstClusters(problem, lab), earlier("means")];
        const error = total(clusters.map((own, j) => errorAbout(lab, own, [at(means, j)])));
        return {
          answer: error,
          slips: { oldMeans: frames[1].squaredError, early: at(frames, 3).squaredError },
          working: (n) => [`J = ${n(squares(clusters, means), "+")} = ${n(error)}`],
        };
      },
    },
    assigned: {
      solve(problem, lab, earlier) {
        const [{ frames }, means] = [firstClusters(problem, lab), earlier("means")];
        const next = firstClusters({ ...problem, means }, lab);
        const error = next.frames[1].squaredError;
        return {
          answer: error,
          slips: { stayed: frames[2].squaredError, late: at(frames, 4).squaredError },
          working: (n) => [
            next.clusters.map((own) => tex`\{${n(own)}\}`).join(tex`\qquad`),
            `J = ${n(squares(next.clusters, means), "+")} = ${n(error)}`,
          ],
        };
      },
    },
  },
});
