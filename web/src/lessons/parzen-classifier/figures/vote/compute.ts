import { select } from "#api/points.ts";
import { at } from "../../../../base/lists.ts";
import { spaced } from "../../../../base/range.ts";
import { tidy } from "../../../../base/settings/numbers.ts";
import { labelsOf } from "../../../../lesson/compute/classifier.ts";
import { countedSteps } from "../../../../lesson/compute/timeline.ts";
import { windowOf } from "../../../../lesson/compute/window.ts";
import type { Context, FactsOf } from "../../../../lesson/compute.ts";
import { classOptions } from "../../../../lesson/settings/priors-and-losses.ts";
import type { OwnSettings } from "./settings.ts";

export type Facts = FactsOf<typeof compute>;

/** Enough for the sides of a box to look upright. */
const KERNEL_POINTS = 1200;

export function* compute(context: Context<OwnSettings>) {
  const { lab, data, memo, settings } = context;
  const { sample, view } = data;
  const { kernel } = settings;
  const labels = labelsOf(context);
  const window = yield* windowOf(context, true);
  const options = { ...window, ...classOptions(view) };
  const classifier = yield* memo.need("classifier", [options], () =>
    lab.sliced.classifier(sample, labels, { method: "parzen", ...options }),
  );
  const members = memo.keep("members", [], () =>
    options.classes.map((y) =>
      select(
        sample,
        [...labels.keys()].filter((i) => labels[i] === y),
      ),
    ),
  );

  const x = settings.x ?? tidy(at(view.summary.mean, 0), at(view.summary.deviation, 0) / 100);
  const h = at(lab.parzen(sample, window).working([x]).widths, 0);
  const votesAt = (places: ArrayLike<number>) =>
    lab.figures.kernelValues(
      kernel,
      Array.from(places, (place) => Math.abs(x - place)),
      h,
    );
  const along = spaced(view.xRange, KERNEL_POINTS);
  return {
    timeline: countedSteps(context, 1),
    x,
    h,
    peak: at(votesAt([x]), 0),
    curve: { x: along, y: votesAt(along) },
    /** Of the points that are drawn. */
    votes: votesAt(view.x),
    sums: members.map((points) => lab.parzen(points, { kernel, h }).working([x]).kernelSum),
    working: classifier.working([x]),
  };
}
