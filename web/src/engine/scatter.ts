import type { Lab } from "#api/lab.ts";
import { takeRows } from "#api/parts.ts";
import { select } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import { MOST_MARKS } from "../base/data/catalogue.ts";
import type { DataRequest, ShownData } from "../base/data/view.ts";
import { at } from "../base/lists.ts";
import { along, widen } from "../base/range.ts";
import type { Data } from "../lesson/data.ts";
import { PLOT_ASPECT, type Plane } from "./plane.ts";
import type { Prepared } from "./prepare.ts";

/** A node of the raster is about two pixels wide. A rug has only one row, so it can have more. */
const COLUMNS = { plane: 250, rug: 600 };

/** Width over height of the cloud of colours. */
const PHOTO_ASPECT = 3;

/** Pictures reach this far past the window, so that a pan finds something there while the next is computed. */
const REACH = 1.25;

/** The points to draw: all those in view or, where they are too many for marks, one for each node of a raster. */
function drawn(lab: Lab, { about }: Prepared, { places, view }: Plane, zoomed: ShownData["zoomed"], firsts: number[]) {
  if (places.size <= MOST_MARKS) return { shown: lab.figures.evenlySpaced(places.size, MOST_MARKS) };
  const { xRange, yRange } = zoomed ?? view;
  const isRug = places.dimensions === 1;
  const columns = Math.round(COLUMNS[isRug ? "rug" : "plane"] * (zoomed ? REACH : 1));
  const rows = isRug ? 1 : Math.round(columns / (about.photo ? PHOTO_ASPECT : PLOT_ASPECT));
  const grid = { x: along(xRange, columns), y: along(yRange, rows) };
  const within = lab.pictureFigures.pointsWithin(places, grid, MOST_MARKS + 1);
  if (within.length <= MOST_MARKS) return { shown: within };

  const { rows: shown, nodes, counts } = lab.pictureFigures.raster(places, grid, firsts);
  return { shown, raster: { xRange, yRange, columns, rows, nodes, counts } };
}

/** As many rows as marks can draw, from all over a larger sample, with `firsts` among them. */
function fairRows(lab: Lab, size: number, firsts: number[]): Int32Array {
  const rows = new Set([...firsts, ...lab.figures.subsample(size, MOST_MARKS)]);
  return Int32Array.from(rows).slice(0, MOST_MARKS).sort();
}

/** The data with what the main plot shows of it, within a zoom if there is one. */
export function* withScatter(lab: Lab, prepared: Prepared, plane: Plane, zoom: DataRequest["zoom"]): Work<Data> {
  const { about, frame: _, ...data } = prepared;
  const { places, projection, view } = plane;
  const zoomed = zoom && { xRange: widen(zoom.x, REACH), yRange: view.histogram ? view.yRange : widen(zoom.y, REACH) };
  // No class is to be missing, however rare.
  const firsts = (about.classes ?? []).map((_, y) => data.labels?.indexOf(y) ?? -1).filter((i) => i >= 0);
  const { shown, raster } = drawn(lab, prepared, plane, zoomed, firsts);
  const { sample, labels } = data;
  const placesOf = (rows: Int32Array) => {
    const [x, y] = view.axes.map((_, n) => select(places, rows, [n]).values) as [Float64Array, Float64Array?];
    return { x, y, labels: labels && rows.map((i) => at(labels, i)) };
  };
  const subsample = sample.size > MOST_MARKS ? placesOf(fairRows(lab, sample.size, firsts)) : undefined;
  return {
    ...data,
    projection,
    shown: yield* takeRows(sample, shown),
    view: { ...about, ...view, zoomed, shown, raster, ...placesOf(shown), subsample },
  };
}
