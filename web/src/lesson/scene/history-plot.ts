import type { Axis, Mark, Plot } from "../../plots/marks.ts";
import type { Timeline } from "../lesson.ts";
import { type AnyView, curveLine, rangeOf } from "./data-plot.ts";
import type { Series } from "../compute/timeline.ts";

/** A value over the whole run, drawn firmly as far as the present step. A click goes to a step. */
export function historyPlot(
  { common, format }: AnyView,
  id: string,
  values: Series,
  { step, length }: Timeline,
  y: Partial<Axis> & { label: string },
  extra: Mark[] = [],
): Plot {
  const reached = values.x.filter((at) => at <= step).length;
  const soFar = { x: values.x.slice(0, reached), y: values.y.slice(0, reached) };
  const marks: Mark[] = [
    ...extra,
    curveLine(values, "muted", { weight: "faint" }),
    curveLine(soFar, "ink", { label: y.label }),
  ];
  if (reached > 0)
    marks.push({ kind: "marker", look: "dot", tone: "ink", x: Number(soFar.x.at(-1)), y: soFar.y.at(-1) });
  const ends = [values.y[0], values.y.at(-1)].map((value) => format.number(value ?? Number.NaN)) as [string, string];
  return {
    id,
    summary: common.methods.history(y.label, ...ends),
    x: { label: common.methods.stepAxis, range: [0, Math.max(1, length - 1)], whole: true },
    y: { range: rangeOf(values.y), ...y },
    marks,
    pick: ([x]) => ({ step: Math.round(x) }),
  };
}
