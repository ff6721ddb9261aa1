import { at } from "../../base/lists.ts";
import { colourOf, type Tone } from "../../base/palette.ts";
import type { Surface } from "../surface.ts";
import type { MarkKind } from "./kind.ts";
import { mixLists } from "./mix.ts";

export interface Polygon {
  kind: "polygon";
  corners: readonly (readonly number[])[];
  tone: Tone;
  /** Opacities, from 0 to 1. */
  fill?: number;
  stroke?: number;
  dashed?: boolean;
}

function draw(surface: Surface, { corners, tone, fill = 0, stroke = 0, dashed }: Polygon): void {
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

/** It has no description: an outline only repeats what the lesson's own tables say. */
export const polygon: MarkKind<Polygon> = {
  draw,
  between: (from, to, t) =>
    from.tone === to.tone && from.corners.length === to.corners.length
      ? { ...to, corners: to.corners.map((corner, n) => [...mixLists(at(from.corners, n), corner, t)]) }
      : to,
};
