import { at } from "../../base/lists.ts";
import { spaced } from "../../base/range.ts";
import { patch } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { Scene, View } from "../../lesson/lesson.ts";
import { curveLine, dataPlot, highest, selectionRing } from "../../lesson/scene/data-plot.ts";
import { historyPlot } from "../../lesson/scene/history-plot.ts";
import { meanName } from "../../lesson/scene/starting-means.ts";
import { tex, toned } from "../../lesson/scene/tex.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { Plot } from "../../plots/plot.ts";
import type { Table } from "../../ui/table.ts";
import type { Facts } from "./compute.ts";
import { filledIn, type OwnSettings } from "./settings.ts";
import type en from "./text/en.ts";

export type OwnView = View<OwnSettings, Facts, typeof en>;

const PROBE = 2;

function posteriorPlot({ facts: { grid, ml }, text }: OwnView): Plot<OwnSettings> {
  const summary = grid.isAveraged ? text.averaged : text.posterior;
  const base = { id: "posterior", share: 1.5, summary, caption: ml ? `${summary} ${text.cross}` : summary };
  if (grid.rows > 1) {
    const cross: Mark[] = ml
      ? [{ kind: "marker", look: "cross", tone: "alert", x: at(ml.means, 0), y: ml.means[1] }]
      : [];
    return {
      ...base,
      x: { label: meanName(0), range: grid.xRange },
      y: { label: meanName(1), range: grid.yRange },
      marks: [{ kind: "field", look: "belief", grid }, ...cross],
    };
  }
  const y = Array.from(grid.values);
  const x = spaced(grid.xRange, grid.columns);
  const cross: Mark[] = ml ? [{ kind: "marker", look: "cross", tone: "alert", x: at(ml.means, 1) }] : [];
  return {
    ...base,
    x: { label: meanName(1), range: grid.xRange },
    y: { label: "p(μ₂|X)", range: [0, 1.15 * highest(y) || 1] },
    marks: [curveLine({ x, y }, 1, { filled: true, weight: "bold", label: "p(μ₂|X)" }), ...cross],
  };
}

function predictivePlot(view: OwnView): Plot<OwnSettings> {
  const { facts, data, text, settings } = view;
  const { curves, ml, newest, timeline } = facts;
  const { x } = curves;
  return dataPlot(view, {
    under: [
      ...curves.terms.map((y, j) => curveLine({ x, y }, j, { filled: true, label: `ω${subscript(j)}` })),
      ...(ml?.terms.map((y, j) => curveLine({ x: ml.x, y }, j, { dashed: true })) ?? []),
    ],
    points: { faded: data.shown.map((i) => Number(i >= timeline.step)) },
    over: newest ? [selectionRing(data, { index: timeline.step - 1, at: newest })] : [],
    height: highest([...curves.terms, ...(ml?.terms ?? [])].map(highest)) || undefined,
    caption: ml ? `${text.predictive} ${text.dashed}` : text.predictive,
    handles: [
      { name: text.probe.label, tone: PROBE, x: filledIn(settings, data).probe, move: (probe) => patch({ probe }) },
    ],
    pick: ([probe], nearest) => patch({ probe: nearest === undefined ? probe : data.x[nearest] }),
  });
}

function probabilityPlot({ facts: { curves, ml }, text, data, settings }: OwnView): Plot<OwnSettings> {
  const { x } = curves;
  return {
    id: "probability",
    summary: text.probability,
    x: { label: "x", range: data.xRange },
    y: { label: "P(ω₁|x, X)", range: [-0.05, 1.05] },
    marks: [
      curveLine({ x, y: curves.probability }, 0, { label: text.bayesian }),
      ...(ml ? [curveLine({ x: ml.x, y: ml.probability }, 0, { dashed: true, label: text.ml })] : []),
      { kind: "rule", axis: "x", at: filledIn(settings, data).probe, tone: PROBE },
    ],
    pick: ([probe]) => patch({ probe }),
  };
}

function table({ facts: { means, deviations, ml, atProbe, newest }, text, format }: OwnView): Table {
  // With no observation there is no likelihood to maximise.
  const noEstimate = newest ? "…" : text.noEstimate;
  const mlCell = (values: number[] | undefined, j: number) => (values ? format.number(at(values, j)) : noEstimate);
  return {
    caption: text.table,
    header: ["", text.bayesian, text.ml],
    rows: [
      ...means.map((mean, j) => ({
        tone: j,
        cells: [meanName(j), format.spread(mean, at(deviations, j)), mlCell(ml?.means, j)],
      })),
      { cells: ["P(ω₁|x)", format.number(at(atProbe.probabilities, 0)), mlCell(ml?.atProbe, 0)] },
    ],
  };
}

export function scene(view: OwnView): Scene<OwnSettings> {
  const { facts, data, text, format, settings } = view;
  const { timeline, newest, means, deviations, atProbe } = facts;
  const [first, second] = atProbe.terms.map((term, j) => toned(j, format.tex(term)));
  // Far out, both terms underflow; the probability, found from their logs, does not.
  const fraction = atProbe.terms.some((term) => term > 0) ? tex`\frac{${first}}{${first}+${second}} = ` : "";
  const belief = (j: number) => `${meanName(j)} = ${format.spread(at(means, j), at(deviations, j))}`;
  const beliefs = settings.known === undefined ? `${belief(0)}, ${belief(1)}` : belief(1);
  const symmetric = settings.known === undefined && settings.weight === 0.5;
  return {
    heading: text.heading(format.count(timeline.step), format.count(data.size)),
    status: newest ? text.observed(format.point(newest), beliefs) : text.start(beliefs),
    notes: symmetric && timeline.step > 1 ? [text.symmetric] : [],
    formulas: [
      tex`p(\theta\mid X_n) \propto p(\theta\mid X_{n-1})\sum\nolimits_j P(\omega_j)\,p(x_n\mid\omega_j,\theta_j)`,
      tex`P(\omega_j\mid x,X) \propto P(\omega_j)\textstyle\int p(x\mid\omega_j,\theta_j)\,p(\theta\mid X)\,\mathrm{d}\theta`,
    ],
    working: [
      tex`P(\omega_1\mid ${format.tex(filledIn(settings, data).probe)},X) = ${fraction}${format.tex(at(atProbe.probabilities, 0))}`,
    ],
    plots: [posteriorPlot(view), predictivePlot(view)],
    sidePlots: [
      probabilityPlot(view),
      historyPlot(view, "narrowing", facts.narrowing, timeline, {
        label: text.deviation,
        range: [0, 1.1 * highest(facts.narrowing.y)],
      }),
    ],
    tables: [table(view)],
  };
}
