import { contours } from "d3-contour";
import { span } from "../base/data/view.ts";
import type { Field, Grid, Regions } from "./marks.ts";
import { colourOf, type Rgb, toRgb, withOpacity } from "../base/palette.ts";
import type { Surface } from "./surface.ts";

/** Makes the canvas's coordinates those of the grid's cells, in which node (c, r) is at (c + ½, r + ½). */
function cellTransform(surface: Surface, { xRange, yRange, columns, rows }: Grid): DOMMatrix {
  const [left, bottom] = [surface.x(xRange[0]), surface.y(yRange[0])];
  const width = surface.x(xRange[0] + span(xRange) / (columns - 1)) - left;
  // A single row stands for the whole height.
  if (rows === 1) return new DOMMatrix([width, 0, 0, 3 * surface.area.height, left - width / 2, -surface.area.height]);
  const height = surface.y(yRange[0] + span(yRange) / (rows - 1)) - bottom;
  return new DOMMatrix([width, 0, 0, height, left - width / 2, bottom - height / 2]);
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
    pixels[4 * node + 3] = 255 * opacity(grid.values[node] as number);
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

/** The outline of the part of the grid where the values reach a level, in canvas coordinates. */
function levelPath(surface: Surface, grid: Grid, level: number): Path2D {
  const cells = new Path2D();
  const { coordinates } = contours()
    .size([grid.columns, grid.rows])
    .contour(grid.values as number[], level);
  for (const ring of coordinates.flat())
    for (const [n, [x = 0, y = 0]] of ring.entries()) cells[n === 0 ? "moveTo" : "lineTo"](x, y);
  const path = new Path2D();
  path.addPath(cells, cellTransform(surface, grid));
  return path;
}

function drawDensity(surface: Surface, grid: Grid, opacity: number): void {
  let highest = 0;
  for (let node = 0; node < grid.values.length; node++) highest = Math.max(highest, grid.values[node] as number);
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
    const path = levelPath(surface, { ...grid, values }, sorted[Math.floor((1 - share) * sorted.length)] as number);
    context.fill(path, "evenodd");
    context.stroke(path);
  }
}

export function drawField(surface: Surface, { grid, look }: Field): void {
  if (look === "density" || look === "belief") drawDensity(surface, grid, look === "belief" ? 0.9 : 0.43);
  else drawContours(surface, grid, look === "heights" ? 1 : -1);
}

/** Where no class has any density, all margins are below this. */
const UNDECIDED = -45;

export function drawRegions(surface: Surface, { grid, dashed }: Regions): void {
  const { context, palette, zoom } = surface;
  const nodes = grid.columns * grid.rows;
  const classes = grid.values.length / nodes;
  const outline = (level: number, value: (node: number) => number) => {
    const values = new Float64Array(nodes);
    for (let node = 0; node < nodes; node++) values[node] = value(node);
    return levelPath(surface, { ...grid, values }, level);
  };
  context.strokeStyle = withOpacity(palette.ink, dashed ? 0.75 : 0.5);
  context.lineWidth = 1.3 * zoom;
  context.lineJoin = "round";
  if (dashed) context.setLineDash([5 * zoom, 5 * zoom]);

  // Every edge between two classes belongs to one that is not the last.
  for (let y = 0; y < (dashed ? classes - 1 : classes); y++) {
    const region = outline(0, (node) => Math.max(grid.values[node * classes + y] as number, -30));
    context.fillStyle = withOpacity(colourOf(palette, y), 0.11);
    if (!dashed) context.fill(region, "evenodd");
    context.stroke(region);
  }
  if (dashed) return;
  context.fillStyle = withOpacity(palette.muted, 0.22);
  context.fill(
    outline(0.5, (node) => Number((grid.values[node * classes] as number) < UNDECIDED)),
    "evenodd",
  );
}
