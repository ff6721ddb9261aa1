import { isStrings } from "../../base/data/catalogue.ts";
import { coordinateName } from "../../base/data/names.ts";
import { at } from "../../base/lists.ts";
import { patch } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { Control } from "../../ui/controls/control.ts";
import {
  givenWidths,
  mostNeighbours,
  neighbourCount,
  type WindowSettings,
  widthRange,
  windowKind,
} from "../settings/window.ts";
import type { AnyView } from "./data-plot.ts";

function sizeControls(
  { common, data }: AnyView,
  settings: WindowSettings,
  inUse: number[] | undefined,
): Control<WindowSettings>[] {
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
  const given = givenWidths(settings, data);
  const widths = axes.map((axis, n) => given?.[n] ?? inUse?.[n] ?? widthRange(data, axis)[1]);
  return axes.map((axis, n): Control<WindowSettings> => {
    const [min, max] = widthRange(data, axis);
    const names =
      axis === undefined
        ? { symbol: "h", ...text.h }
        : { symbol: `h${subscript(axis)}`, label: text.hOf(coordinateName(common, data, axis)) };
    return {
      kind: "slider",
      name: "h",
      ...names,
      value: at(widths, n),
      min,
      max,
      scale: "log",
      change: (h) => patch({ h: widths.with(n, h) }),
    };
  });
}

/** `inUse` are the widths that the lesson chose, for when the settings have none. */
export function windowControls(
  view: AnyView,
  settings: WindowSettings,
  inUse: number[] | undefined,
): Control<WindowSettings>[] {
  const { kernel, metric, window } = view.common.methods;
  const kind = windowKind(settings);
  // On a line all the metrics agree, and strings have only their own.
  const onlyRound = view.data.features.length === 1 || isStrings(view.data.id);
  const { "per-feature": _, ...roundWindows } = window.names;
  const controls: Control<WindowSettings>[] = [
    ...sizeControls(view, settings, inUse),
    {
      kind: "choice",
      name: "kernel",
      label: kernel.label,
      help: kernel.help,
      options: kernel.names,
      value: settings.kernel,
      holds: patch({ h: settings.h ?? inUse }),
    },
    {
      kind: "choice",
      name: "window",
      label: window.label,
      help: window.help,
      options: onlyRound && kind !== "per-feature" ? roundWindows : window.names,
      value: kind,
    },
  ];
  if (!onlyRound && kind !== "per-feature")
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
