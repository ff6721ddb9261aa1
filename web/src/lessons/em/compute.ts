import type { EmOptions, EmRun, EmStart } from "#api/em.ts";
import { spaced } from "../../base/range.ts";
import { landscapeAxis, rimPaths } from "../../lesson/compute/landscape.ts";
import { mixtureFacts } from "../../lesson/compute/mixture.ts";
import { mixtureOutputs } from "../../lesson/compute/mixture-outputs.ts";
import { pictureOutput } from "../../lesson/compute/photo.ts";
import { keptStartingMeans } from "../../lesson/compute/starting-means.ts";
import { follow, series, thinned } from "../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { hasLandscape, type OwnSettings } from "./settings.ts";
import { otherStart, runOptions, startNumber } from "./sound-start.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

function* landscape(context: Own, run: EmRun, options: EmOptions) {
  const axis = landscapeAxis(context);
  const surface = yield* run.landscape(axis);
  const from = (means: number[][]) =>
    context.lab.sliced.em(context.data.sample, { ...options, delta: 1e-4, start: { ...options.start, means } });
  return { axis, ...surface, paths: yield* rimPaths(context, from) };
}

/** The bound that the E-step on screen has just built, or that the M-step on screen has just climbed. */
function lowerBound({ memo }: Own, run: EmRun, index: number) {
  const frame = run.frames[index];
  const climbed = frame?.phase === "maximize";
  if (!climbed && (frame?.phase !== "expect" || frame.stop)) return undefined;
  const step = climbed ? index : index + 1;
  function* profile() {
    while (!run.frames[step] && run.advance(0)) yield 0;
    return yield* run.lowerBound(step, spaced([-0.5, 2.5], 31));
  }
  const rows = memo.later("bound", [run, step], profile, true);
  return rows && { rows, climbed };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const number = yield* startNumber(context);
  const options = yield* runOptions(context, number, keptStartingMeans);
  const run = yield* memo.need("run", [options], () => lab.sliced.em(data.sample, options));
  const { timeline, index, frame } = follow(context, run);
  const shape = [options.family, options.ridge, settings.weights, settings.covariances];
  const facts = yield* mixtureFacts(context, run, index);
  context.offer({ ...mixtureOutputs(context, run, settings.fixed.length === 0), ...pictureOutput(facts.repainted) });
  return {
    timeline,
    ...facts,
    start: run.frames[0] as Required<Pick<EmStart, "means" | "weights">> & EmStart,
    startNumber: number,
    otherStart: frame.stop === "collapsed" ? otherStart(context, number) : undefined,
    trail: thinned(context, run.frames, 0, index).map(({ frame }) => frame.means),
    bound: settings.bound ? lowerBound(context, run, index) : undefined,
    changes: series(context, run.frames, ({ change }) => change),
    landscape: hasLandscape(settings, data.sample.dimensions)
      ? memo.later("landscape", shape, () => landscape(context, run, options))
      : undefined,
  };
}
