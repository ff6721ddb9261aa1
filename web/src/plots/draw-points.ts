import type { Rows } from "#api/points.ts";
import type { Points } from "./marks.ts";
import { colourOf, type Palette, toRgb } from "./palette.ts";
import { type Surface, traceGlyph } from "./surface.ts";

/** Shares are rounded to this many steps, so that points fall into few colours. */
const BLEND_STEPS = 10;

/** A point's look: its main component, and how much of a second one is blended in. */
type Look = readonly [main: number, second: number, blend: number];

function lookOfShares({ values, dimensions: k }: Rows, i: number): Look {
  const share = (j: number) => (j < 0 ? 0 : (values[i * k + j] as number));
  let [main, second] = [-1, -1];
  for (let j = 0; j < k; j++) {
    if (share(j) > share(main)) [main, second] = [j, main];
    else if (share(j) > share(second)) second = j;
  }
  const blend = Math.round((BLEND_STEPS * share(second)) / (share(main) + share(second))) || 0;
  return [main, blend === 0 ? -1 : second, blend];
}

function colourOfLook(palette: Palette, [main, second, blend]: Look): string {
  if (main < 0) return palette.muted;
  if (blend === 0) return colourOf(palette, main);
  const other = toRgb(colourOf(palette, second));
  const mixed = toRgb(colourOf(palette, main)).map(
    (value, c) => value + ((Number(other[c]) - value) * blend) / BLEND_STEPS,
  );
  return `rgb(${mixed.join(" ")})`;
}

/** Rug points are spread over a narrow band, so that equal values stay visible. */
export function pointPosition(surface: Surface, mark: Points, i: number): [number, number] {
  const jitter = mark.y || mark.x.length < 40 ? 0 : (((i * 0.618034) % 1) - 0.5) * 12;
  return [surface.x(mark.x[i] as number), surface.y(mark.y?.[i]) + jitter];
}

export function drawPoints(surface: Surface, mark: Points): void {
  const { context, palette, zoom } = surface;
  const count = mark.x.length;
  const small = surface.area.height < 150 && mark.y;
  const radius = zoom * (count > 1000 || small ? 1.8 : count > 400 ? 2.4 : count > 60 ? 3 : 4.2);
  const colours = new Map<number, string>();

  for (let i = 0; i < count; i++) {
    const look: Look = mark.shares ? lookOfShares(mark.shares, i) : [mark.tones?.[i] ?? -1, -1, 0];
    const key = (look[0] * 64 + look[1]) * 64 + look[2];
    if (!colours.has(key)) colours.set(key, colourOfLook(palette, look));
    const [x, y] = pointPosition(surface, mark, i);
    context.globalAlpha = mark.faded?.[i] ? 0.2 : 0.8;
    context.fillStyle = colours.get(key) as string;
    context.beginPath();
    traceGlyph(context, Math.max(look[0], 0), x, y, radius);
    context.fill();
  }

  context.globalAlpha = 0.9;
  context.strokeStyle = palette.alert;
  context.lineWidth = zoom * (count > 1000 || small ? 0.8 : 1.3);
  for (let i = 0; mark.ringed && i < count; i++) {
    if (!mark.ringed[i]) continue;
    context.beginPath();
    traceGlyph(context, 0, ...pointPosition(surface, mark, i), radius * 1.7);
    context.stroke();
  }
}
