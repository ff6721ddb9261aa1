import type { Control, Slider } from "../../ui/controls/control.ts";
import type { Handle, Mark, Plot } from "../../plots/marks.ts";
import { numberRows, ofData, or, type Values, whole } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { Context, Settings } from "../lesson.ts";
import { type AnyView, curveLine, moved, project } from "./data-plot.ts";

// The start that k-means and EM share: k means, each typed, dragged or scattered at random.

export const startFields = {
  k: whole(1, 32),
  means: ofData(numberRows),
  /** Which of the random starts supplies any means that are not given. */
  start: ofData(or(whole(1, 1e9), 1)),
};

type StartSettings = Values<typeof startFields>;

export const meanName = (j: number) => `μ${subscript(j)}`;
export const clusterCount = ({ k, means }: StartSettings) => k ?? means?.length ?? 2;

export function countSlider(settings: StartSettings, text: { label: string; help: string }): Slider {
  return {
    kind: "slider",
    name: "k",
    symbol: "k",
    ...text,
    value: clusterCount(settings),
    min: 1,
    max: 12,
    scale: "whole",
  };
}

/** Raising k keeps the means there are and adds to them; lowering it drops the last. */
export function startingMeans({ lab, data, memo, settings }: Context<Settings<typeof startFields>>): number[][] {
  const k = clusterCount(settings);
  const given = settings.means?.slice(0, k) ?? [];
  if (given.length === k) return given;
  const scattered = memo.keep("scattered", [k, settings.start], () =>
    lab.figures.scatteredMeans(data.sample, k, settings.start),
  );
  const isFree = (mean: number[]) => !given.some((other) => other.join() === mean.join());
  return [...given, ...scattered.filter(isFree).slice(given.length - k)];
}

export function startControls({ common }: AnyView, settings: StartSettings, means: number[][] | undefined): Control[] {
  const { newStart, startingMeans: text } = common.methods;
  return [
    {
      kind: "button",
      name: "start",
      label: newStart,
      patch: { start: settings.start + 1, means: undefined, k: clusterCount(settings), step: 0 },
    },
    ...(means
      ? [
          {
            kind: "numbers",
            name: "means",
            ...text,
            value: means,
            rowNames: means.map((_, j) => meanName(j)),
            more: true,
          } as const,
        ]
      : []),
  ];
}

export function meanHandles({ data, common }: AnyView, means: number[][]): Handle[] {
  return means.map((mean, j) => ({
    name: common.methods.startingMean(meanName(j)),
    tone: j,
    ...project(data, mean),
    move: (x, y) => ({ means: means.with(j, moved(data, mean, x, y)) }),
  }));
}

/** Each mean, with the way it came. `trail` lists all the means, frame by frame. */
export function meanMarks({ data }: AnyView, trail: number[][][]): Mark[] {
  return (trail.at(-1) ?? []).flatMap((mean, j): Mark[] => {
    const marker: Mark = { kind: "marker", look: "mean", tone: j, ...project(data, mean), text: meanName(j) };
    if (!data.y) return [marker];
    const places = trail.map((means) => project(data, means[j] ?? mean));
    return [
      curveLine({ x: places.map(({ x }) => x), y: places.map(({ y }) => y ?? 0) }, j, { dots: places.length < 30 }),
      marker,
    ];
  });
}

export interface Landscape {
  axis: number[];
  heights: number[][];
  /** Other runs, each as its means frame by frame. */
  paths: number[][][][];
}

/** The plane of (μ₁, μ₂), in which a run with two means on a line is a path. A click starts one there. */
export function landscapePlot(
  { common, data }: AnyView,
  landscape: Landscape | undefined,
  trail: number[][][],
  look: "heights" | "depths",
  caption: string,
  extra: Mark[] = [],
): Plot {
  const range = data.xRange;
  const { methods: text } = common;
  const path = (frames: number[][][]) => ({
    x: frames.map((means) => Number(means[0]?.[0])),
    y: frames.map((means) => Number(means[1]?.[0])),
  });
  const own = path(trail);
  const marks: Mark[] = [];
  if (landscape) {
    const size = landscape.axis.length;
    marks.push(
      {
        kind: "field",
        look,
        grid: { xRange: range, yRange: range, columns: size, rows: size, values: landscape.heights.flat() },
      },
      ...landscape.paths.map((other) =>
        curveLine(path(other), "muted", { weight: "faint", dots: other.length < 24, label: text.otherPaths }),
      ),
    );
  }
  marks.push(
    curveLine({ x: [...range], y: [...range] }, "muted", { dashed: true, weight: "faint", label: text.symmetry }),
    curveLine(own, "ink", { weight: "bold", dots: true, label: text.path }),
    ...extra,
    { kind: "marker", look: "dot", tone: "ink", x: Number(own.x.at(-1)), y: own.y.at(-1) },
  );
  const startAt = (x: number, y: number) => ({ means: [[x], [y]] });
  return {
    id: "landscape",
    summary: caption,
    caption,
    share: 2.3,
    x: { label: meanName(0), range },
    y: { label: meanName(1), range },
    marks,
    handles: [{ name: text.startingMeans.label, tone: "ink", x: Number(own.x[0]), y: own.y[0], move: startAt }],
    pick: ([x, y]) => ({ ...startAt(x, y), step: "last" }),
  };
}
