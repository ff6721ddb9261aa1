import { KERNELS, METRICS } from "#api/names.ts";
import type { Control } from "../../ui/controls/control.ts";
import { coordinateName } from "../../base/data/names.ts";
import type { Range, ShownData } from "../../base/data/view.ts";
import { choice, list, number, ofData, or, type Values, whole } from "../../base/settings/fields.ts";
import { tidy } from "../../base/settings/numbers.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { AnyView } from "./data-plot.ts";

// The settings of a Parzen window, for the lessons that have one.

export const windowFields = {
  kernel: or(choice(KERNELS), "gaussian"),
  metric: or(choice(METRICS), "euclidean"),
  window: choice(["fixed", "per-feature", "variable"]),
  h: ofData(list(number(1e-150, 1e150))),
  k: whole(1, 1_000_000),
};

export type WindowSettings = Values<typeof windowFields>;

/** A link need not name the kind of window: a `k` or a list of `h` implies it. */
export function windowKind({ window, h, k }: WindowSettings) {
  return window ?? (k !== undefined ? "variable" : h && h.length > 1 ? "per-feature" : "fixed");
}

export const neighbourCount = ({ k }: WindowSettings, { size }: ShownData) => k ?? Math.max(1, Math.min(10, size - 2));
export const mostNeighbours = ({ size }: ShownData) => Math.max(1, Math.min(100, size - 2));

/** The widths worth trying: for one feature, or for a round window. */
export function widthRange({ summary: { deviation } }: ShownData, axis?: number): Range {
  const scale = (axis === undefined ? Math.max(...deviation) : deviation[axis]) || 1;
  return [tidy(scale / 100, scale / 100), tidy(4 * scale, 4 * scale)];
}

function sizeControls({ common, data }: AnyView, settings: WindowSettings, inUse: number[] | undefined): Control[] {
  const text = common.methods.window;
  const kind = windowKind(settings);
  if (kind === "variable")
    return [
      {
        kind: "slider",
        name: "k",
        symbol: "k",
        ...text.k,
        value: neighbourCount(settings, data),
        min: 1,
        max: mostNeighbours(data),
        scale: "whole",
      },
    ];

  const axes = kind === "fixed" ? [undefined] : [...data.features.keys()];
  const widths = axes.map((axis, n) => settings.h?.[n] ?? inUse?.[n] ?? widthRange(data, axis)[1]);
  return axes.map((axis, n) => {
    const [min, max] = widthRange(data, axis);
    const names =
      axis === undefined
        ? { symbol: "h", ...text.h }
        : { symbol: `h${subscript(axis)}`, label: text.hOf(coordinateName(common, data, axis)) };
    return {
      kind: "slider",
      name: "h",
      ...names,
      value: widths[n] as number,
      min,
      max,
      scale: "log",
      change: (h) => ({ h: widths.with(n, h) }),
    };
  });
}

/** `inUse` are the widths that the lesson chose, for when the settings have none. */
export function windowControls(view: AnyView, settings: WindowSettings, inUse: number[] | undefined): Control[] {
  const { kernel, metric, window } = view.common.methods;
  const kind = windowKind(settings);
  const onALine = view.data.features.length === 1;
  const { "per-feature": _, ...roundWindows } = window.names;
  const controls: Control[] = [
    ...sizeControls(view, settings, inUse),
    {
      kind: "choice",
      name: "kernel",
      label: kernel.label,
      help: kernel.help,
      options: kernel.names,
      value: settings.kernel,
    },
    {
      kind: "choice",
      name: "window",
      label: window.label,
      help: window.help,
      options: onALine && kind !== "per-feature" ? roundWindows : window.names,
      value: kind,
      change: (value) => ({ window: value, h: undefined }),
    },
  ];
  if (!onALine && kind !== "per-feature")
    controls.push({
      kind: "choice",
      name: "metric",
      label: metric.label,
      help: metric.help,
      options: metric.names,
      value: settings.metric,
    });
  return controls;
}
