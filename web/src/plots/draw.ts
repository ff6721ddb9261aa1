import { drawField, drawRegions } from "./draw-field.ts";
import { drawPoints } from "./draw-points.ts";
import type { Bars, Line, Mark, Marker, Polygon, Rule } from "./marks.ts";
import { colourOf, type Palette, withOpacity } from "../base/palette.ts";
import { FONT_FAMILY, type Surface, traceGlyph } from "./surface.ts";

function drawText({ context, palette, area, zoom }: Surface, text: string, x: number, y: number, colour: string): void {
  context.font = `600 ${12 * zoom}px ${FONT_FAMILY}`;
  const { width } = context.measureText(text);
  const left = Math.max(area.left + 2, Math.min(x, area.right - width - 2));
  const baseline = Math.max(y, area.top + 12 * zoom);
  context.setLineDash([]);
  context.lineJoin = "round";
  context.lineWidth = 3.5;
  context.strokeStyle = palette.card;
  context.strokeText(text, left, baseline);
  context.fillStyle = colour;
  context.fillText(text, left, baseline);
}

function drawPolygon(surface: Surface, { corners, tone, fill = 0, stroke = 0, dashed }: Polygon): void {
  const { context, zoom } = surface;
  context.beginPath();
  for (const [x = 0, y = 0] of corners) context.lineTo(surface.x(x), surface.y(y));
  context.closePath();
  context.fillStyle = context.strokeStyle = colourOf(surface.palette, tone);
  context.globalAlpha = fill;
  if (fill) context.fill();
  context.globalAlpha = stroke;
  context.lineWidth = 1.6 * zoom;
  if (dashed) context.setLineDash([5 * zoom, 4 * zoom]);
  if (stroke) context.stroke();
}

/** How a line is drawn, whether by Chart.js or here. */
export function penOf({ tone, weight, dashed, dots }: Line, palette: Palette, zoom: number) {
  return {
    colour: withOpacity(colourOf(palette, tone), weight === "faint" ? 0.45 : 1),
    width: zoom * { faint: 1, normal: 1.7, bold: 2.5 }[weight ?? "normal"],
    dash: dashed ? [5 * zoom, 4 * zoom] : [],
    dot: dots ? 2 * zoom : 0,
  };
}

function drawLine(surface: Surface, line: Line): void {
  const { context, palette, zoom } = surface;
  const { colour, width, dash, dot } = penOf(line, palette, zoom);
  const [path, dots] = [new Path2D(), new Path2D()];
  for (let i = 0; i < line.x.length; i++) {
    const [x, y] = [surface.x(line.x[i] as number), surface.y(line.y[i])];
    path[Number.isFinite(line.y[i - 1]) ? "lineTo" : "moveTo"](x, y);
    if (dot) traceGlyph(dots, 0, x, y, dot + width / 2);
  }
  context.globalAlpha = 1;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.setLineDash(dash);
  context.stroke(path);
  context.fill(dots);
}

/** Chart.js draws the lines that have a label, and so a tooltip. The rest would only slow it down. */
export const isCharted = (mark: Mark): mark is Line => mark.kind === "line" && Boolean(mark.label);

function drawAreaUnder(surface: Surface, { x, y, tone, filled }: Line): void {
  if (!filled) return;
  const corners = Array.from(x, (value, i) => [value, y[i] as number]);
  drawPolygon(surface, {
    kind: "polygon",
    corners: [[x[0] as number, 0], ...corners, [x[x.length - 1] as number, 0]],
    tone,
    fill: 0.14,
  });
}

function drawBars(surface: Surface, { from, to, heights, tone, opacity }: Bars): void {
  const { context } = surface;
  context.fillStyle = colourOf(surface.palette, tone);
  context.globalAlpha = opacity;
  for (let i = 0; i < heights.length; i++) {
    const [left, top] = [surface.x(from[i] as number), surface.y(heights[i])];
    context.fillRect(left + 0.5, top, Math.max(1, surface.x(to[i] as number) - left - 1), surface.y(0) - top);
  }
}

function drawRule(surface: Surface, { axis, at, tone, text }: Rule): void {
  const { context, area, zoom } = surface;
  const [x, y] = axis === "x" ? [surface.x(at), area.top] : [area.right, surface.y(at)];
  const colour = colourOf(surface.palette, tone);
  context.strokeStyle = colour;
  context.lineWidth = 1.2 * zoom;
  context.setLineDash([4 * zoom, 3 * zoom]);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(axis === "x" ? x : area.left, axis === "x" ? area.bottom : y);
  context.stroke();
  if (text) drawText(surface, text, x + 4, y - 4, colour);
}

function drawMarker(surface: Surface, marker: Marker): void {
  const { context, palette, zoom } = surface;
  const [x, y] = [surface.x(marker.x), surface.y(marker.y)];
  const colour = colourOf(palette, marker.tone);
  const radius = zoom * { mean: 7, ring: 7.5, cross: 5, dot: 4 }[marker.look];
  const filled = marker.look === "mean" || marker.look === "dot";
  context.beginPath();
  if (marker.look === "cross") {
    for (const side of [-1, 1]) {
      context.moveTo(x - radius, y - side * radius);
      context.lineTo(x + radius, y + side * radius);
    }
  } else {
    traceGlyph(context, marker.look === "mean" && typeof marker.tone === "number" ? marker.tone : 0, x, y, radius);
  }
  context.lineJoin = "round";
  context.lineWidth = zoom * (filled ? 3.5 : 2);
  context.strokeStyle = filled ? palette.card : colour;
  context.stroke();
  context.fillStyle = colour;
  if (filled) context.fill();
  if (marker.text)
    drawText(
      surface,
      marker.text,
      x + radius + 3,
      y + (marker.look === "ring" ? radius + 9 * zoom : -radius - 2),
      colour,
    );
}

/** Draws the marks that go under the lines, or those that go over them. */
export function drawMarks(surface: Surface, marks: readonly Mark[], layer: "under" | "over"): void {
  const { context, area } = surface;
  for (const mark of marks) {
    if ((mark.kind === "marker" || mark.kind === "rule") !== (layer === "over")) continue;
    context.save();
    context.beginPath();
    // A marker on the very edge is still drawn whole.
    const spill = mark.kind === "marker" ? 6 : 0;
    context.rect(area.left - spill, area.top - spill, area.width + 2 * spill, area.height + 2 * spill);
    context.clip();
    if (mark.kind === "points") drawPoints(surface, mark);
    else if (mark.kind === "field") drawField(surface, mark);
    else if (mark.kind === "regions") drawRegions(surface, mark);
    else if (mark.kind === "polygon") drawPolygon(surface, mark);
    else if (mark.kind === "line") drawAreaUnder(surface, mark);
    else if (mark.kind === "bars") drawBars(surface, mark);
    else if (mark.kind === "rule") drawRule(surface, mark);
    else drawMarker(surface, mark);
    if (mark.kind === "line" && !mark.label) drawLine(surface, mark);
    context.restore();
  }
}
