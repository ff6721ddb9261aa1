import type { Cpp } from "#api/core.ts";
import type { DataId } from "./catalogue.ts";

export type Range = readonly [number, number];

/** Which points a lesson works on, and how they are shown. Features count from 0. */
export interface DataRequest {
  id: DataId;
  /** Counts the changes to the reader's own data. */
  revision?: number;
  m: number;
  seed: number;
  features?: number[];
  axes?: number[];
  standardise: boolean;
  equalScale: boolean;
}

/** What the page needs in order to draw the data: small, however large the sample. */
export interface ShownData {
  id: DataId;
  size: number;
  /** The names of all features, ticked or not. */
  names: string[];
  /** The ticked features, which are the coordinates of the sample. */
  features: number[];
  /** The one or two coordinates of the sample that the plot shows. */
  axes: number[];
  standardised: boolean;
  equalScale: boolean;
  summary: Cpp.Summary;
  /** The indices of the points that are drawn, then their coordinates and classes. */
  shown: Int32Array;
  x: Float64Array;
  y?: Float64Array;
  labels?: Int32Array;
  classes?: string[];
  /** What a classifier can be judged on, beyond the sample. */
  unseen?: "test" | "truth";
  xRange: Range;
  yRange: Range;
  histogram?: Cpp.Histogram;
}

export interface Thumbnail {
  /** Within the unit square. A set with one feature has the outline of its histogram instead of dots. */
  dots?: { x: number; y: number; label?: number }[];
  bars?: number[];
}

export function widen([low, high]: Range, factor: number): Range {
  const half = ((high - low) / 2 || Math.abs(low) / 2 || 1) * factor;
  return [(low + high) / 2 - half, (low + high) / 2 + half];
}

export const span = ([low, high]: Range) => high - low;

/** Widens one of two ranges so that a unit is as long on both, in an area of this width over height. */
export function equalise(x: Range, y: Range, aspect: number): [Range, Range] {
  const excess = span(x) / span(y) / aspect;
  return excess > 1 ? [x, widen(y, excess)] : [widen(x, 1 / excess), y];
}
