import type { Parzen } from "#api/parzen.ts";
import { rowAt } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import { along, spaced } from "../../base/range.ts";
import { tidy } from "../../base/settings/numbers.ts";
import { modelOf, pointColumns, ready } from "../../lesson/compute/outputs.ts";
import {
  bumpPlaces,
  CURVE_POINTS,
  type Curve,
  curvesOf,
  finerPictures,
  gridQueries,
  sharpening,
  truthCurve,
} from "../../lesson/compute/pictures.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import { judgeCount, windowEdge, windowOf } from "../../lesson/compute/window.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { widthRange, windowKind } from "../../lesson/settings/window.ts";
import { lineRange } from "./range.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** With more points than this, the single bumps are too flat to see. */
const MOST_BUMPS = 40;

/** Up to this many points on a line, every term of the sum is listed. */
const MOST_LISTED = 6;

/** With many features, each node of a slice may read every value of the sample. Past this many, the page does not wait. */
const SLOW_SLICE = 500_000;

/** A slice gets no finer than so many values read, a minute or two of work, can make it. */
const MOST_READS = 2e11;

function* onALine(context: Own, whole: Parzen, sum: Parzen, count: number) {
  const { view } = context.data;
  const range = lineRange(view);
  const first = view.size <= MOST_BUMPS ? 0 : Math.max(0, count - 1);
  return yield* sharpening(
    context,
    "curves",
    [sum],
    [view.size > 500 ? CURVE_POINTS / 3 : CURVE_POINTS, 2 * CURVE_POINTS],
    function* (points) {
      function* curve(parzen: Parzen, from: number, end: number): Work<Curve> {
        const places = bumpPlaces(context, Math.min(...[parzen.h ?? 0].flat()), 3 * points, from, end);
        const y = view.size > 500 && places.length === 0 && !view.zoomed && parzen.quickPicture(along(range, points));
        if (y) return { x: spaced(range, points), y };
        return (yield* curvesOf({ ...view, xRange: range }, points, places, (queries) =>
          parzen.density(queries),
        ))[0] as Curve;
      }
      const bumps: Curve[] = [];
      for (let i = first; i < count; i++) bumps.push(yield* curve(whole.terms(i, i + 1), i, i + 1));
      return {
        sum: yield* curve(sum, 0, count),
        whole: sum === whole ? undefined : yield* curve(whole, 0, view.size),
        bumps,
      };
    },
  );
}

/** With more than two features, the picture is the slice through the probe. */
function* inThePlane(context: Own, sum: Parzen, probe: number[]) {
  const { view, sample } = context.data;
  const through = probe.map((value, axis) => (view.axes.includes(axis) ? 0 : value));
  function* draw(columns: number) {
    const { grid, queries } = gridQueries(view, columns, through);
    const quick =
      view.axes[0] === 0
        ? sum.quickPicture(along(grid.xRange, grid.columns), along(grid.yRange, grid.rows))
        : undefined;
    return { ...grid, values: quick ?? (yield* sum.densities(queries)) };
  }
  const reads = sample.values.length;
  if (sample.dimensions <= 2 || reads < SLOW_SLICE)
    return yield* sharpening(context, "field", [sum, through], [view.size > 500 ? 32 : 64, 72, 160], draw);
  const sizes = [8, 16, 32, 72, 160].filter((columns) => columns ** 2 * reads <= MOST_READS);
  return finerPictures(context, "field", [sum, through], sizes, draw);
}

/** One query of a large sample is as much as a slice should do. */
function* inOwnSlice<T>(query: () => T): Work<T> {
  yield 0;
  return query();
}

interface Judged {
  widths: number[];
  scores: number[];
  judges: number;
  best?: number;
}

function* leaveOneOut({ lab, data, settings }: Own, report: (partial: Judged) => void): Work<Judged> {
  const judges = judgeCount(data.sample.size);
  const judge = { kernel: settings.kernel, metric: settings.metric, mostPoints: judges };
  const curve: Judged = { widths: lab.figures.geometricSteps(...widthRange(data.view), 36), scores: [], judges };
  while (curve.scores.length < curve.widths.length) {
    const next = curve.widths.slice(curve.scores.length, curve.scores.length + 12);
    curve.scores.push(...(yield* lab.sliced.leaveOneOutLikelihoods(data.sample, next, judge)));
    report(curve);
    yield curve.scores.length / curve.widths.length;
  }
  return { ...curve, best: yield* lab.sliced.leaveOneOutWidth(data.sample, judge) };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { size, dimensions, summary } = data.sample;
  const timeline = countedSteps(context, size + 1, Math.floor(size / 3));
  const count = timeline.step;
  const window = yield* windowOf(context);
  const whole = yield* memo.need("estimate", [window], () => lab.sliced.parzen(data.sample, window));
  yield* memo.need("tree", [whole], () => whole.prepare());
  const sum = count === size ? whole : memo.keep("sum", [whole, count], () => whole.terms(0, count));

  const probe = settings.probe ?? summary.mean.map((mean, axis) => tidy(mean, at(summary.deviation, axis) / 10));
  const working = yield* memo.need("working", [sum, probe], () => inOwnSlice(() => sum.working(probe)));
  const term = (i: number) => ({ at: rowAt(data.sample, i), ...whole.terms(i, i + 1).working(probe) });
  const newest =
    count === 0
      ? undefined
      : yield* memo.need("newest", [whole, count, probe], () => inOwnSlice(() => term(count - 1)));
  const judgeable = windowKind(settings) === "fixed" && summary.deviation.every((deviation) => deviation > 0);

  context.offer({
    *points() {
      return [...pointColumns(context), { name: "density", values: yield* whole.densities(data.sample) }];
    },
    model: ready(() => modelOf(context, { method: "parzen", ...window })),
  });
  return {
    timeline,
    widths: whole.h === null ? undefined : [whole.h].flat(),
    probe,
    working,
    newest,
    terms: dimensions === 1 && size <= MOST_LISTED ? Array.from({ length: count }, (_, i) => term(i)) : undefined,
    curves: dimensions === 1 ? yield* onALine(context, whole, sum, count) : undefined,
    field: dimensions === 1 ? undefined : yield* inThePlane(context, sum, probe),
    window: windowEdge(context, probe, working),
    bump: newest && dimensions > 1 && whole.h !== null ? windowEdge(context, newest.at, working) : undefined,
    truth: truthCurve(context),
    judged: judgeable
      ? memo.later<Judged>("leave-one-out", [settings.kernel, settings.metric], (report) =>
          leaveOneOut(context, report),
        )
      : undefined,
  };
}
