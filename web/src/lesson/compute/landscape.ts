import type { Frame, Run } from "#api/run.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { spaced, widen } from "../../base/range.ts";
import type { Context } from "../compute.ts";
import { thinned } from "./timeline.ts";

export interface Landscape {
  axis: number[];
  heights: number[][];
  /** Other runs, each as its means frame by frame. */
  paths: number[][][][];
}

export const landscapeAxis = ({ data }: Context) => spaced(data.view.xRange, 61);

/** Starts around the rim of the (μ₁, μ₂) plane, as indices into five values. None has μ₁ = μ₂. */
const RIM = [
  [0, 1],
  [0, 3],
  [1, 4],
  [3, 4],
].flatMap((pair) => [pair, pair.toReversed()]);

/** The paths that runs take from the rim. */
export function* rimPaths<F extends Frame & { means: number[][] }>(
  context: Context,
  start: (means: number[][]) => Work<Pick<Run<F>, "slicedFinish" | "frames">>,
): Work<number[][][][]> {
  const values = spaced(widen(context.data.view.xRange, 0.88), 5);
  const paths: number[][][][] = [];
  for (const pair of RIM) {
    const run = yield* start(pair.map((n) => [at(values, n)]));
    yield* run.slicedFinish();
    paths.push(thinned(context, run.frames).map(({ frame }) => frame.means));
    yield 0;
  }
  return paths;
}
