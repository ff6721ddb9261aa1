import { at } from "../base/lists.ts";
import { pointPosition } from "./marks/points.ts";
import type { Plot, XY } from "./plot.ts";
import type { Surface } from "./surface.ts";

/** Of `count` places on the canvas, the index of the one nearest to a pixel, if any is within `radius`. */
function nearest(count: number, place: (i: number) => XY, [left, top]: XY, radius: number) {
  let found: { index: number; distance: number } | undefined;
  for (let index = 0; index < count; index++) {
    const [x, y] = place(index);
    const distance = Math.hypot(x - left, y - top);
    if (distance < (found?.distance ?? radius)) found = { index, distance };
  }
  return found;
}

/** An index into the plot's first `points` mark. */
export function nearestPoint(surface: Surface, { marks }: Plot, pixel: XY, radius: number): number | undefined {
  const points = marks.find((mark) => mark.kind === "points");
  return points && nearest(points.x.length, (i) => pointPosition(surface, points, i), pixel, radius)?.index;
}

/** The nearest place on any line that has a label. */
export function nearestOnLine(surface: Surface, { marks }: Plot, pixel: XY, radius: number) {
  const found = marks.flatMap((mark) => {
    if (mark.kind !== "line" || !mark.label) return [];
    const values = (i: number): XY => [at(mark.x, i), at(mark.y, i)];
    const place = (i: number): XY => [surface.x(at(mark.x, i)), surface.y(mark.y[i])];
    const hit = nearest(mark.x.length, place, pixel, radius);
    return hit
      ? [{ label: mark.label, values: values(hit.index), pixel: place(hit.index), distance: hit.distance }]
      : [];
  });
  return found.sort((a, b) => a.distance - b.distance)[0];
}
