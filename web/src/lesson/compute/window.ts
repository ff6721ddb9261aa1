import type { Metric, ParzenOptions } from "#api/parzen.ts";
import type { Work } from "#api/work.ts";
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

/** The window that the settings describe. Where they give no width, the rule of thumb does. */
export function* windowOf(context: Own, classifying = false): Work<ParzenOptions & { h?: number | number[] }> {
  const { lab, data, memo, settings } = context;
  const { kernel, metric } = settings;
  const kind = windowKind(settings);
  if (kind === "variable") return { kernel, metric, k: neighbourCount(settings, data.view) };
  const given = givenWidths(settings, data.view);
  if (given) return { kernel, metric, h: kind === "fixed" ? at(given, 0) : given };
  const widths = yield* memo.need("default widths", [kernel], () =>
    lab.sliced.defaultWidths(data.sample, kernel, classifying),
  );
  return { kernel, metric, h: kind === "fixed" ? tidy(Math.min(...widths)) : widths.map((width) => tidy(width)) };
}

/** The edge of a window in the plotted plane. */
export function windowEdge(
  { lab, data }: Own,
  centre: number[],
  { shape, widths }: { shape: Metric; widths: number[] },
): number[][] {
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
