import { at, indexOfNearest } from "../../base/lists.ts";
import type { Tone } from "../../base/palette.ts";
import type { Scene, View } from "../../lesson/lesson.ts";
import { curveLine, dataPlot, rangeOf, selectionRing } from "../../lesson/scene/data-plot.ts";
import { historyPlot } from "../../lesson/scene/history-plot.ts";
import { componentTable, emStep, flatNotes, mixtureLayers } from "../../lesson/scene/mixture.ts";
import { startArithmetic } from "../../lesson/scene/mixture-formulas.ts";
import { landscapePlot, meanHandles, meanMarks, meanName } from "../../lesson/scene/starting-means.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { Plot } from "../../plots/plot.ts";
import type { Table } from "../../ui/table.ts";
import type { Facts } from "./compute.ts";
import { hasLandscape, type OwnSettings } from "./settings.ts";
import { givenSpreads } from "./start.ts";
import type en from "./text/en.ts";

export type OwnView = View<OwnSettings, Facts, typeof en>;

function changePlot(view: OwnView): Plot<OwnSettings> {
  const { facts, settings, common } = view;
  // A logarithmic axis has no place for a change of exactly zero.
  const floor = settings.delta / 30;
  const changes = { x: facts.changes.x, y: facts.changes.y.map((change) => Math.max(change, floor)) };
  const axis = { label: common.methods.mixture.change, log: true, range: [floor, 2] as const };
  return historyPlot(view, "change", changes, facts.timeline, axis, [
    { kind: "rule", axis: "y", at: settings.delta, tone: "alert", text: "δ" },
  ]);
}

function boundPlot({ facts: { bound }, text, common }: OwnView): Plot<OwnSettings> {
  const rows = bound?.rows ?? [];
  const column = (c: number) => rows.map((row) => at(row, c));
  const [x, likelihood, lower] = [column(0), column(1), column(2)];
  const now = indexOfNearest(x, bound?.climbed ? 1 : 0);
  const [low = 0, high = 1] = [0, 1].map((t) => likelihood[indexOfNearest(x, t)]);
  const dot = (y: number[], tone: Tone): Mark[] =>
    now < 0 ? [] : [{ kind: "marker", look: "dot", tone, x: at(x, now), y: y[now] }];
  return {
    id: "bound",
    summary: text.bound.summary,
    caption: bound ? undefined : text.bound.none,
    x: { label: text.bound.axis, range: [-0.5, 2.5] },
    y: { label: common.methods.mixture.likelihood, range: rangeOf([low, high], 0.7) },
    marks: [
      curveLine({ x, y: likelihood }, "ink", { weight: "bold", label: common.methods.mixture.likelihood }),
      curveLine({ x, y: lower }, "alert", { dashed: true, label: text.bound.curve }),
      { kind: "rule", axis: "x", at: 0, tone: "muted", text: text.bound.before },
      { kind: "rule", axis: "x", at: 1, tone: "muted", text: text.bound.after },
      ...dot(lower, "alert"),
      ...dot(likelihood, "ink"),
    ],
  };
}

function figure(view: OwnView): Plot<OwnSettings> {
  const { facts, text, format } = view;
  const peaks = facts.landscape?.peaks.map(
    ([x = 0, y = 0]): Mark => ({ kind: "marker", look: "cross", tone: "alert", x, y, text: format.point([x, y]) }),
  );
  return landscapePlot(view, facts.landscape, facts.trail, "heights", text.landscape, peaks);
}

function peakTables({ facts: { landscape }, text, format, common }: OwnView): Table[] {
  if (!landscape) return [];
  const rows = landscape.peaks.map((peak, n) => ({
    cells: [String(n + 1), format.point(peak.slice(0, 2)), format.number(at(peak, 2))],
  }));
  return [
    {
      caption: text.peaks,
      header: [text.peak, `(${meanName(0)}, ${meanName(1)})`, common.methods.mixture.likelihood],
      rows,
    },
  ];
}

export function scene(view: OwnView): Scene<OwnSettings> {
  const { facts, data, text, common, format, settings } = view;
  const { frame } = facts;
  const started = frame.phase !== "start";
  const { under, over } = mixtureLayers(view, facts);
  const plot = dataPlot(view, {
    under,
    points: started ? { shares: facts.shares } : {},
    over: [...over, ...meanMarks(view, facts.trail), selectionRing(data, facts.selected)],
    truth: facts.truth,
    collapsed: frame.stop === "collapsed",
    handles: meanHandles(view, facts.start.means),
  });
  const step = started
    ? emStep(view, facts, settings.fixed)
    : { heading: common.methods.start, status: text.start, ...startArithmetic(facts, format) };
  const onALine = frame.stop === "converged" && data.features.length === 1;
  return {
    ...step,
    status: [
      step.status,
      frame.stop === "collapsed" && text.afterCollapse,
      onALine && text.meansAre(format.point(frame.means.flat())),
    ]
      .filter(Boolean)
      .join(" "),
    notes: [
      ...(settings.weights && settings.weights.length > frame.weights.length ? [text.weightsLeftOver] : []),
      ...(settings.covariances && !givenSpreads(settings, data.features.length) ? [text.spreads.unused] : []),
      ...flatNotes(view, frame),
    ],
    selectsPoint: true,
    plots: settings.bound
      ? [plot, boundPlot(view)]
      : hasLandscape(settings, data.features.length)
        ? [figure(view), plot]
        : [plot],
    sidePlots: [
      historyPlot(view, "likelihood", facts.likelihoods, facts.timeline, { label: common.methods.mixture.likelihood }),
      changePlot(view),
    ],
    tables: [componentTable(view, frame), ...peakTables(view)],
  };
}
