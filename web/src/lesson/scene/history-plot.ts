import { lastOf } from "../../base/lists.ts";
import type { CommonSettings } from "../../base/settings/common.ts";
import { patch } from "../../base/settings/fields.ts";
import type { Timeline } from "../../base/timeline.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { Axis, Plot } from "../../plots/plot.ts";
import type { Series } from "../compute/timeline.ts";
import { type AnyView, curveLine, rangeOf } from "./data-plot.ts";

/** A value over the whole run, drawn firmly as far as the present step. A click goes to a step. */
export function historyPlot(
  { common, format }: AnyView,
  id: string,
  values: Series,
  { step, length }: Timeline,
  y: Partial<Axis> & { label: string },
  extra: Mark[] = [],
): Plot<CommonSettings> {
  const reached = values.x.filter((x) => x <= step).length;
  const soFar = { x: values.x.slice(0, reached), y: values.y.slice(0, reached) };
  const marks: Mark[] = [
    ...extra,
    curveLine(values, "muted", { weight: "faint" }),
    curveLine(soFar, "ink", { label: y.label }),
  ];
  if (reached > 0) marks.push({ kind: "marker", look: "dot", tone: "ink", x: lastOf(soFar.x), y: soFar.y.at(-1) });
  const ends = [values.y[0], values.y.at(-1)].map((value) => format.number(value ?? Number.NaN)) as [string, string];
  return {
    id,
    summary: common.methods.history(y.label, ...ends),
    x: { label: common.methods.stepAxis, range: [0, Math.max(1, length - 1)], whole: true },
    y: { range: rangeOf(values.y), ...y },
    marks,
    pick: ([x]) => patch({ step: Math.round(x) }),
  };
}
