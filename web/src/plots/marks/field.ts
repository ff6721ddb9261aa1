import { at } from "../../base/lists.ts";
import { withOpacity } from "../../base/palette.ts";
import type { Surface } from "../surface.ts";
import { type Grid, levelPath, somePlaces } from "./grid.ts";
import type { MarkKind, Scale } from "./kind.ts";
import { roundLevels } from "./levels.ts";

/**
 * `density` has quiet bands between round levels, for points to lie on, and `belief` bold ones. `heights` has contour
 * lines that crowd towards the top, and `depths` towards the bottom.
 */
export interface Field {
  kind: "field";
  grid: Grid;
  look: "density" | "belief" | "heights" | "depths";
  /** Leaves out the lines between bands, where the plot has contours of its own. */
  unlined?: boolean;
  /** For the scale, where the density is not called p(x). */
  label?: string;
}

/** What the bands show, and how much opacity each adds to the one before. */
const BANDS = {
  density: { label: "p(x)", step: 0.065 },
  belief: { label: "p(θ|X)", step: 0.125 },
};

function scale({ grid, look, ...mark }: Field): Scale | undefined {
  if (look !== "density" && look !== "belief") return undefined;
  const { label, step } = BANDS[look];
  return {
    label: mark.label ?? label,
    steps: roundLevels(grid.values, look === "density").map((level, n) => ({ level, opacity: (n + 1) * step })),
  };
}

function drawBands(surface: Surface, { grid, unlined }: Field, { steps }: Scale): void {
  const { context, palette, zoom } = surface;
  // A bump is far smoother in logs, so its contours stay round on a coarse grid.
  const floor = (steps[0]?.level ?? 1) / 100;
  const values = new Float64Array(grid.values.length);
  for (let node = 0; node < values.length; node++) values[node] = Math.log(Math.max(floor, grid.values[node] || 0));

  context.strokeStyle = withOpacity(palette.shade, 0.32);
  context.lineWidth = 0.7 * zoom;
  context.lineJoin = "round";
  let below = 0;
  for (const { level, opacity } of steps) {
    const path = levelPath(surface, { ...grid, values }, Math.log(level));
    // Each band is painted over those below it.
    context.fillStyle = withOpacity(palette.shade, (opacity - below) / (1 - below));
    context.fill(path, "evenodd");
    if (!unlined) context.stroke(path);
    below = opacity;
  }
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

function draw(surface: Surface, mark: Field): void {
  const bands = scale(mark);
  if (bands) drawBands(surface, mark, bands);
  else drawContours(surface, mark.grid, mark.look === "heights" ? 1 : -1);
}

export const field: MarkKind<Field> = {
  draw,
  scale,
  describe: ({ grid }, { text, format }) => ({
    name: text.plot.kinds.shading,
    places: somePlaces(grid, (node) => format.number(at(grid.values, node))),
  }),
};
