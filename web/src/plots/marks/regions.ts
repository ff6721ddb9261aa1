import { at, indexOfLargest } from "../../base/lists.ts";
import { colourOf, withOpacity } from "../../base/palette.ts";
import type { Surface } from "../surface.ts";
import { type Grid, levelPath, somePlaces } from "./grid.ts";
import type { MarkKind } from "./kind.ts";

/** Where each class wins. The grid has a margin for each class at each node; with one row, it is of a line. */
export interface Regions {
  kind: "regions";
  grid: Grid;
  /** Only the edges, dashed, to set one rule against another. */
  dashed?: boolean;
}

/** Where no class has any density, all margins are below this. */
const UNDECIDED = -45;

function draw(surface: Surface, { grid, dashed }: Regions): void {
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
    const region = outline(0, (node) => Math.max(grid.values[node * classes + y] ?? 0, -30));
    context.fillStyle = withOpacity(colourOf(palette, y), 0.11);
    if (!dashed) context.fill(region, "evenodd");
    context.stroke(region);
  }
  if (dashed) return;
  context.fillStyle = withOpacity(palette.muted, 0.22);
  context.fill(
    outline(0.5, (node) => Number((grid.values[node * classes] ?? 0) < UNDECIDED)),
    "evenodd",
  );
}

export const regions: MarkKind<Regions> = {
  draw,
  describe({ grid, dashed }, { text, group }) {
    const count = grid.values.length / (grid.columns * grid.rows);
    const answer = (node: number) => {
      const y = indexOfLargest(grid.values, node * count, count);
      return at(grid.values, node * count + y) > 0 ? group(y) : text.methods.classes.undecided;
    };
    return { name: text.plot.kinds.region, places: dashed ? [] : somePlaces(grid, answer) };
  },
};
