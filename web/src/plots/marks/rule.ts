import { colourOf, type Tone } from "../../base/palette.ts";
import { drawText, type Surface } from "../surface.ts";
import type { MarkKind } from "./kind.ts";

/** A line across the whole plot, at a value of x or of y. */
export interface Rule {
  kind: "rule";
  axis: "x" | "y";
  at: number;
  tone: Tone;
  text?: string;
}

function draw(surface: Surface, { axis, at, tone, text }: Rule): void {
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

export const rule: MarkKind<Rule> = {
  draw,
  onTop: true,
  describe: (mark, { text }) => ({ name: mark.text ?? text.plot.kinds.mark, places: [{ [mark.axis]: mark.at }] }),
};
