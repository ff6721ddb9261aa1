import type { Rows } from "#api/points.ts";
import type { Range } from "../base/data/view.ts";
import type { Patch } from "../base/settings/fields.ts";

// A plot as a lesson describes it. All coordinates are in the units of its axes.

/** A number is a component or class, which has the same colour and shape everywhere. */
export type Tone = number | "ink" | "muted" | "alert";

export type XY = readonly [number, number];

/** Values on a regular grid whose corner nodes lie on the ends of the ranges. Row by row, from the bottom. */
export interface Grid {
  xRange: Range;
  yRange: Range;
  columns: number;
  rows: number;
  values: ArrayLike<number>;
}

export interface Points {
  kind: "points";
  x: ArrayLike<number>;
  /** Without it the points form a rug along the bottom. */
  y?: ArrayLike<number>;
  /** A component or class for each point; negative for none. */
  tones?: ArrayLike<number>;
  /** Or each point's shares in the components. */
  shares?: Rows;
  /** Non-zero for points drawn pale, and for those drawn with a ring. */
  faded?: ArrayLike<number>;
  ringed?: ArrayLike<number>;
}

export interface Line {
  kind: "line";
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  tone: Tone;
  /** Shown in the legend and in tooltips. */
  label?: string;
  weight?: "faint" | "bold";
  dashed?: boolean;
  dots?: boolean;
  /** Shades the area down to zero. */
  filled?: boolean;
}

export interface Polygon {
  kind: "polygon";
  corners: readonly (readonly number[])[];
  tone: Tone;
  /** Opacities, from 0 to 1. */
  fill?: number;
  stroke?: number;
  dashed?: boolean;
}

export interface Bars {
  kind: "bars";
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  heights: ArrayLike<number>;
  tone: Tone;
  opacity: number;
  label?: string;
}

/** A line across the whole plot, at a value of x or of y. */
export interface Rule {
  kind: "rule";
  axis: "x" | "y";
  at: number;
  tone: Tone;
  text?: string;
}

export interface Marker {
  kind: "marker";
  x: number;
  /** Without it the marker sits on the rug. */
  y?: number;
  tone: Tone;
  look: "mean" | "ring" | "cross" | "dot";
  text?: string;
}

/** `density` shades quietly by value, and `belief` boldly; `heights` draws contour lines that crowd towards the top, `depths` towards the bottom. */
export interface Field {
  kind: "field";
  grid: Grid;
  look: "density" | "belief" | "heights" | "depths";
}

/** Where each class wins. The grid has a margin for each class at each node; with one row, it is of a line. */
export interface Regions {
  kind: "regions";
  grid: Grid;
  /** Only the edges, dashed, to set one rule against another. */
  dashed?: boolean;
}

export type Mark = Regions | Points | Line | Polygon | Bars | Rule | Marker | Field;

/** Something to drag, or to move with the arrow keys. */
export interface Handle {
  name: string;
  tone: Tone;
  x: number;
  y?: number;
  move(x: number, y: number): Patch;
}

export interface Axis {
  label: string;
  range: Range;
  log?: boolean;
  whole?: boolean;
}

export interface Plot {
  /** Tells plots apart from one scene to the next. */
  id: string;
  /** What it shows, for a reader who cannot see it. */
  summary: string;
  x: Axis;
  y: Axis;
  equalScale?: boolean;
  /** Its share of the height, among the plots it is stacked with. */
  share?: number;
  /** Set on two plots in a row that stand side by side. */
  half?: boolean;
  marks: Mark[];
  handles?: Handle[];
  /** What a click does. `nearest` indexes the first `points` mark, if one of its points is close. */
  pick?(at: XY, nearest: number | undefined): Patch | undefined;
  /** In place of `pick`: follows the pointer from a press to its release. */
  stroke?(phase: "down" | "move" | "up", at: XY, nearest: number | undefined): void;
  caption?: string;
  /** The names of the classes, where those are what the tones stand for. */
  classes?: string[];
}
