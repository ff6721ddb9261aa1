import type { Parzen, ParzenOptions } from "#api/parzen.ts";
import { rowAt } from "#api/points.ts";
import { inBatches, type Work } from "#api/work.ts";
import { tidy } from "../../settings/numbers.ts";
import type { Context, FactsOf, Settings } from "../lesson.ts";
import { CURVE_POINTS, type Curve, curveOf, gridQueries, sharpening, truthCurve } from "../shared/pictures.ts";
import { countedSteps } from "../shared/timeline.ts";
import { neighbourCount, widthRange, windowKind } from "../shared/window.ts";
import type { fields } from "./settings.ts";

type Own = Context<Settings<typeof fields>>;
export type Facts = FactsOf<typeof compute>;

/** With more points than this, the single bumps are too flat to see. */
const MOST_BUMPS = 40;

/** The leave-one-out curve takes time in proportion to the pairs of points, so they are limited. */
const MOST_PAIRS = 4e6;

function windowOf({ lab, data, memo, settings }: Own): ParzenOptions {
  const { kernel, metric, h } = settings;
  const kind = windowKind(settings);
  if (kind === "variable") return { kernel, metric, k: neighbourCount(settings, data.view) };
  const widths =
    h ??
    memo.keep("default widths", [kernel], () =>
      lab.figures.defaultWidths(data.sample, kernel).map((width) => tidy(width)),
    );
  return { kernel, metric, h: kind === "fixed" ? Math.min(...widths) : widths };
}

function* onALine(context: Own, whole: Parzen, sum: Parzen, count: number) {
  const { view } = context.data;
  const first = view.size <= MOST_BUMPS ? 0 : Math.max(0, count - 1);
  return yield* sharpening(
    context,
    "curves",
    [sum],
    [view.size > 500 ? CURVE_POINTS / 3 : CURVE_POINTS, 2 * CURVE_POINTS],
    function* (points) {
      const curve = (parzen: Parzen) => curveOf(view, (queries) => parzen.density(queries), points);
      const bumps: Curve[] = [];
      for (let i = first; i < count; i++) bumps.push(yield* curve(whole.terms(i, i + 1)));
      return { sum: yield* curve(sum), whole: sum === whole ? undefined : yield* curve(whole), bumps };
    },
  );
}

/** With more than two features, the picture is the slice through the probe. */
function inThePlane(context: Own, sum: Parzen, probe: number[]) {
  const { view } = context.data;
  const through = probe.map((value, axis) => (view.axes.includes(axis) ? 0 : value));
  return sharpening(context, "field", [sum, through], [view.size > 500 ? 32 : 64, 72, 160], function* (columns) {
    const { grid, queries } = gridQueries(view, columns, through);
    return { ...grid, values: yield* inBatches(queries, (batch) => sum.density(batch)) };
  });
}

interface Judged {
  widths: number[];
  scores: number[];
  judges: number;
  best?: number;
}

function* leaveOneOut({ lab, data, settings }: Own, report: (partial: Judged) => void): Work<Judged> {
  const judges = Math.min(data.sample.size, Math.max(100, Math.floor(MOST_PAIRS / data.sample.size)));
  const judge = { kernel: settings.kernel, metric: settings.metric, mostPoints: judges };
  const curve: Judged = { widths: lab.figures.geometricSteps(...widthRange(data.view), 36), scores: [], judges };
  while (curve.scores.length < curve.widths.length) {
    const next = curve.widths.slice(curve.scores.length, curve.scores.length + 4);
    curve.scores.push(...(yield* lab.sliced.leaveOneOutLikelihoods(data.sample, next, judge)));
    report(curve);
    yield curve.scores.length / curve.widths.length;
  }
  return { ...curve, best: yield* lab.sliced.leaveOneOutWidth(data.sample, judge) };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { size, dimensions, summary } = data.sample;
  const { axes } = data.view;
  const timeline = countedSteps(context, size + 1, Math.floor(size / 3));
  const count = timeline.step;
  const window = windowOf(context);
  const whole = yield* memo.need("estimate", [window], () => lab.sliced.parzen(data.sample, window));
  const sum = count === size ? whole : memo.keep("sum", [whole, count], () => whole.terms(0, count));

  const probe = settings.probe ?? summary.mean.map((mean, axis) => tidy(mean, Number(summary.deviation[axis]) / 10));
  const working = sum.working(probe);
  const newest =
    count === 0 ? undefined : { at: rowAt(data.sample, count - 1), ...whole.terms(count - 1, count).working(probe) };
  const shape = Array.isArray(window.h)
    ? settings.kernel === "gaussian"
      ? "euclidean"
      : "chebyshev"
    : settings.metric;
  const plotted = (values: number[]) => axes.map((axis) => values[axis] as number);
  const edge = (centre: number[], widths: number[]) => lab.figures.windowEdge(shape, plotted(centre), plotted(widths));
  const judgeable = windowKind(settings) === "fixed" && summary.deviation.every((deviation) => deviation > 0);

  return {
    timeline,
    widths: whole.h === null ? undefined : [whole.h].flat(),
    probe,
    working,
    newest,
    curves: dimensions === 1 ? yield* onALine(context, whole, sum, count) : undefined,
    plane:
      dimensions === 1
        ? undefined
        : {
            field: yield* inThePlane(context, sum, probe),
            window: edge(probe, working.widths),
            bump: newest && whole.h !== null ? edge(newest.at, working.widths) : undefined,
          },
    truth: truthCurve(context),
    judged: judgeable
      ? memo.later<Judged>("leave-one-out", [settings.kernel, settings.metric], (report) =>
          leaveOneOut(context, report),
        )
      : undefined,
  };
}
