import type { BicTable } from "#api/bic.ts";
import type { EmFrame } from "#api/em.ts";
import type { GrowingEmRun } from "#api/growing-em.ts";
import { at } from "../../base/lists.ts";
import { mixtureFacts } from "../../lesson/compute/mixture.ts";
import { mixtureOutputs } from "../../lesson/compute/mixture-outputs.ts";
import { follow } from "../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { familyOptions } from "../../lesson/settings/mixture.ts";
import { growthOptions } from "./options.ts";
import type { OwnSettings } from "./settings.ts";
import { YARDSTICK } from "./yardstick.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** U for one frame: marked among the points drawn, and as the low end of their sorted densities. */
function* inspection({ data, lab }: Own, run: GrowingEmRun, index: number) {
  const { densities, highest, threshold, unexplained } = yield* run.slicedInspection(index);
  const inU = new Uint8Array(data.sample.size);
  for (const i of unexplained) inU[i] = 1;
  const sorted = densities.toSorted();
  const ranks = lab.figures.evenlySpaced(sorted.length, 300);
  return {
    highest,
    threshold,
    count: unexplained.length,
    inU,
    shownInU: data.view.shown.map((i) => at(inU, i)),
    sorted: { x: ranks.map((rank) => rank + 1), y: Float64Array.from(ranks, (rank) => at(sorted, rank)) },
  };
}

/** The mixture that each round ended with, as far as frame `index`. */
function rounds(frames: readonly EmFrame[], index: number) {
  return frames.slice(0, index + 1).flatMap((frame, n) => {
    const ended = frame.phase === "inspect" ? frame : frame.phase === "undo" ? frames[n - 1] : undefined;
    const collapsed = ended?.notes.some(({ code }) => code === "collapsed");
    return ended ? [{ k: ended.weights.length, bic: ended.bic, undone: frame.phase === "undo", collapsed }] : [];
  });
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const family = familyOptions(settings, data.view);
  const options = growthOptions(context);
  const run = yield* memo.need("run", [options], () => lab.sliced.growingEm(data.sample, options));
  const { timeline, index, frame } = follow(context, run);

  const facts = yield* mixtureFacts(context, run, index);
  // A new component is fitted to the U of the mixture before it.
  const inspected = frame.phase === "add" ? index - 1 : index;
  const { inU, ...u } = yield* memo.need("inspection", [run, inspected, data.view], () =>
    inspection(context, run, inspected),
  );
  const nextRound = run.frames.findIndex(({ phase, stop }, n) => n > index && (phase === "inspect" || stop));
  const yardstick = memo.later<BicTable>("yardstick", [family], (report) =>
    lab.sliced.bicTable(data.sample, { ...family, ...YARDSTICK }, report),
  );
  context.offer(mixtureOutputs(context, run, false));
  return {
    timeline,
    ...facts,
    u,
    selectedInU: inU[facts.selected.index] === 1,
    rounds: rounds(run.frames, index),
    nextRound: nextRound < 0 ? undefined : nextRound,
    ordinary:
      yardstick?.candidates.flatMap(({ k, bic }) => (bic === null ? [] : [{ k, bic, best: k === yardstick.k }])) ?? [],
    ordinaryComplete: yardstick?.complete ?? false,
  };
}
