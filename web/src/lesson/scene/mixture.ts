import type { EmFrame } from "#api/em.ts";
import { at } from "../../base/lists.ts";
import type { Settings } from "../../base/settings/common.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { Choice, Slider } from "../../ui/controls/control.ts";
import type { Table } from "../../ui/table.ts";
import type { MixtureFacts } from "../compute/mixture.ts";
import type { Scene } from "../lesson.ts";
import type { MixtureSettings, mixtureFields } from "../settings/mixture.ts";
import { type AnyView, curveLine } from "./data-plot.ts";
import { expectArithmetic, maximizeArithmetic } from "./mixture-formulas.ts";

// What the two EM lessons have in common on the page.

type MixtureView = AnyView<Settings<typeof mixtureFields>>;

export function deltaSlider({ common, settings }: MixtureView): Slider<MixtureSettings> {
  return {
    kind: "slider",
    name: "delta",
    symbol: "δ",
    ...common.methods.mixture.delta,
    value: settings.delta,
    min: 1e-8,
    max: 1,
    scale: "log",
  };
}

export function familyChoice({ common, settings }: MixtureView): Choice<MixtureSettings> {
  const { label, help, names } = common.methods.mixture.family;
  return { kind: "choice", name: "family", label, help, options: names, value: settings.family };
}

export function contourMarks(contours: number[][][][], dashed = false): Mark[] {
  return contours.flatMap((rings, j) =>
    rings.map(
      (corners, ring): Mark => ({
        kind: "polygon",
        corners,
        tone: j,
        stroke: ring === 0 ? 0.95 : 0.5,
        fill: dashed || contours.length > 4 ? 0 : 0.05,
        dashed,
      }),
    ),
  );
}

export function mixtureLayers({ common }: AnyView, facts: MixtureFacts): { under: Mark[]; over: Mark[] } {
  const { field, contours = [], curves } = facts;
  if (field) return { under: [{ kind: "field", look: "density", grid: field }], over: contourMarks(contours) };
  const terms =
    curves?.terms.map((term, j) => curveLine(term, j, { filled: true, label: `w${subscript(j)}φ${subscript(j)}` })) ??
    [];
  return {
    under: [
      ...(curves ? [curveLine(curves.total, "ink", { weight: "bold", label: common.methods.mixture.mixture })] : []),
      ...terms,
    ],
    over: [],
  };
}

/** Writes vectors and matrices for a table. Past four features they no longer fit, so only the plotted two are shown. */
export function matrixCells({ data, format }: AnyView) {
  const axes = data.features.length > 4 ? data.axes : [...data.features.keys()];
  const entries = (values: number[] = []) => axes.map((axis) => format.number(at(values, axis)));
  const cell = (matrix: string[][]) => (axes.length === 1 ? matrix.join() : matrix);
  return {
    cut: axes.length < data.features.length,
    column: (values?: number[]) => cell(entries(values).map((entry) => [entry])),
    square: (rows: number[][] = []) => cell(axes.map((axis) => entries(rows[axis]))),
  };
}

export function componentTable(view: AnyView, frame: EmFrame): Table {
  const { common, format, data } = view;
  const text = common.methods.mixture;
  const { weights, means, covariances, scales } = frame;
  const { cut, column, square } = matrixCells(view);
  const spread = (j: number) => (scales ? column(scales[j]) : square(covariances?.[j]));
  const scores = text.scores(format.number(frame.logLikelihood), format.number(frame.bic));
  return {
    caption: text.table,
    header: ["j", "w", "μ", scales ? "b" : data.features.length === 1 ? "σ²" : "Σ"],
    rows: weights.map((weight, j) => ({
      tone: j,
      cells: [String(j + 1), format.number(weight), column(means[j]), spread(j)],
    })),
    note: cut ? `${scores} ${text.marginal}` : scores,
  };
}

/** Why a frame is a collapse, if it is one. */
export function collapseText({ common }: AnyView, frame: EmFrame): string | undefined {
  const j = frame.notes.find(({ code }) => code === "collapsed")?.component;
  if (j === undefined) return undefined;
  const { starved, shrank } = common.methods.mixture;
  return (frame.masses?.[j] === 0 ? starved : shrank)(String(j + 1));
}

export function flatNotes({ common }: AnyView, frame: EmFrame): string[] {
  return frame.notes.some(({ code }) => code === "flat-direction") ? [common.methods.mixture.flat] : [];
}

/** The words and the arithmetic for an E-step or an M-step. */
export function emStep(
  view: MixtureView,
  facts: MixtureFacts,
  fixed: readonly string[] = [],
): Pick<Scene, "heading" | "status" | "failed" | "formulas" | "working"> {
  const { common, format, settings, data } = view;
  const { frame, before } = facts;
  const text = common.methods.mixture;
  const iteration = format.count(frame.iteration);
  const likelihood = format.number(frame.logLikelihood);

  if (frame.phase === "expect") {
    const [change, delta] = [format.number(frame.change ?? 0), format.number(settings.delta)];
    const status =
      frame.change === null
        ? text.firstExpect
        : frame.change < settings.delta
          ? text.converged(change, delta, likelihood)
          : text.expected(change, delta);
    return { heading: common.methods.iteration(iteration, text.expect), status, ...expectArithmetic(facts, format) };
  }
  const failure =
    collapseText(view, frame) ?? (frame.stop === "iteration-limit" ? common.methods.ranOut(iteration) : undefined);
  return {
    heading: common.methods.iteration(iteration, text.maximize),
    status: failure ?? text.maximized(format.number(before?.logLikelihood ?? 0), likelihood),
    failed: failure !== undefined,
    ...maximizeArithmetic(facts, format, settings.family, fixed, data.size),
  };
}
