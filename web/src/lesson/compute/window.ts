import type { ParzenOptions } from "#api/parzen.ts";
import { select } from "#api/points.ts";
import { at } from "../../base/lists.ts";
import type { Settings } from "../../base/settings/common.ts";
import { tidy } from "../../base/settings/numbers.ts";
import type { Context } from "../compute.ts";
import { givenWidths, neighbourCount, type windowFields, windowKind } from "../settings/window.ts";

type Own = Context<Settings<typeof windowFields>>;

/** Leaving points out takes time in proportion to the pairs of points, so they are limited. */
const MOST_PAIRS = 4e6;

/** How many points to leave out, of a sample of this size. */
export const judgeCount = (size: number) => Math.min(size, Math.max(100, Math.floor(MOST_PAIRS / size)));

/** The rule of thumb. A constant feature has no width of its own, so a classifier lends it the least of the others. */
function defaultWidths({ lab, data, settings }: Own, classifying: boolean): number[] {
  const { deviation } = data.view.summary;
  const varying = [...deviation.keys()].filter((f) => at(deviation, f) > 0);
  const lends = classifying && varying.length > 0 && varying.length < deviation.length;
  const widths = lab.figures.defaultWidths(
    lends ? select(data.sample, undefined, varying) : data.sample,
    settings.kernel,
  );
  return deviation.map((_, f) => tidy(widths[varying.indexOf(f)] ?? Math.min(...widths)));
}

/** The window that the settings describe. Where they give no width, the rule of thumb does. */
export function windowOf(context: Own, classifying = false): ParzenOptions & { h?: number | number[] } {
  const { data, memo, settings } = context;
  const { kernel, metric } = settings;
  const kind = windowKind(settings);
  if (kind === "variable") return { kernel, metric, k: neighbourCount(settings, data.view) };
  const widths =
    givenWidths(settings, data.view) ??
    memo.keep("default widths", [kernel], () => defaultWidths(context, classifying));
  return { kernel, metric, h: kind === "fixed" ? Math.min(...widths) : widths };
}

/** The edge of a window in the plotted plane. */
export function windowEdge({ lab, data, settings }: Own, centre: number[], widths: number[]): number[][] {
  const shape =
    windowKind(settings) !== "per-feature"
      ? settings.metric
      : settings.kernel === "gaussian"
        ? "euclidean"
        : "chebyshev";
  const plotted = (values: number[]) => data.view.axes.map((axis) => at(values, axis));
  if (data.view.y) return lab.figures.windowEdge(shape, plotted(centre), plotted(widths));
  // On a line it is a band, far taller than any density that the window could give.
  const h = at(widths, 0);
  return lab.figures.windowEdge(
    "chebyshev",
    [at(centre, 0), 0],
    [h, 100 / Math.min(h, data.view.summary.deviation[0] || h)],
  );
}
