import { at } from "../../base/lists.ts";
import { type Rgb, toRgb, withOpacity } from "../../base/palette.ts";
import type { Surface } from "../surface.ts";
import { cellTransform, type Grid, levelPath, somePlaces } from "./grid.ts";
import type { MarkKind } from "./kind.ts";

/** `density` shades quietly by value, and `belief` boldly; `heights` draws contour lines that crowd towards the top, `depths` towards the bottom. */
export interface Field {
  kind: "field";
  grid: Grid;
  look: "density" | "belief" | "heights" | "depths";
}

let picture: OffscreenCanvas | undefined;

/** Paints one pixel a node, and lets the browser stretch and smooth the picture. */
function paintGrid(surface: Surface, grid: Grid, [red, green, blue]: Rgb, opacity: (value: number) => number): void {
  const image = new ImageData(grid.columns, grid.rows);
  const pixels = image.data;
  for (let node = 0; node < grid.values.length; node++) {
    pixels[4 * node] = red;
    pixels[4 * node + 1] = green;
    pixels[4 * node + 2] = blue;
    pixels[4 * node + 3] = 255 * opacity(grid.values[node] ?? 0);
  }
  if (picture?.width !== grid.columns || picture.height !== grid.rows)
    picture = new OffscreenCanvas(grid.columns, grid.rows);
  picture.getContext("2d")?.putImageData(image, 0, 0);

  const { context } = surface;
  const { a, d, e, f } = cellTransform(surface, grid);
  context.save();
  context.transform(a, 0, 0, d, e, f);
  context.drawImage(picture, 0, 0);
  context.restore();
}

function drawDensity(surface: Surface, grid: Grid, opacity: number): void {
  let highest = 0;
  for (let node = 0; node < grid.values.length; node++) highest = Math.max(highest, grid.values[node] ?? 0);
  // The square root brings out the thin parts, which a linear shade would hide.
  paintGrid(surface, grid, toRgb(surface.palette.shade), (value) => opacity * Math.sqrt(value / highest));
}

/** Shares of the plane that successive contours enclose. */
const ENCLOSED = [0.8, 0.62, 0.46, 0.32, 0.21, 0.13, 0.075, 0.04, 0.018, 0.006];

function drawContours(surface: Surface, grid: Grid, sign: number): void {
  const { context, palette, zoom } = surface;
  const values = Float64Array.from(grid.values, (value) => sign * value);
  const sorted = values.toSorted();
  context.fillStyle = withOpacity(palette.shade, 0.045);
  context.strokeStyle = withOpacity(palette.shade, 0.35);
  context.lineWidth = 0.8 * zoom;
  for (const share of ENCLOSED) {
    const path = levelPath(surface, { ...grid, values }, at(sorted, Math.floor((1 - share) * sorted.length)));
    context.fill(path, "evenodd");
    context.stroke(path);
  }
}

function draw(surface: Surface, { grid, look }: Field): void {
  if (look === "density" || look === "belief") drawDensity(surface, grid, look === "belief" ? 0.9 : 0.43);
  else drawContours(surface, grid, look === "heights" ? 1 : -1);
}

export const field: MarkKind<Field> = {
  draw,
  describe: ({ grid }, { text, format }) => ({
    name: text.plot.kinds.shading,
    places: somePlaces(grid, (node) => format.number(at(grid.values, node))),
  }),
};
