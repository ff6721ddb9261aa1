import { html } from "lit";
import { span } from "../base/data/view.ts";
import type { Table } from "../lesson/lesson.ts";
import type { Dialog } from "../ui/dialog.ts";
import type { Screen } from "../app/view/screen.ts";
import { table } from "../ui/table.ts";
import type { Language } from "../base/text/index.ts";
import type { Grid, Line, Mark, Plot } from "./marks.ts";

const CURVE_ROWS = 25;
const GRID_SIDE = 7;

/** At most `count` indices below `size`, both ends included. */
const some = (size: number, count: number) =>
  Array.from({ length: Math.min(size, count) }, (_, n) =>
    Math.round((n * (size - 1)) / Math.max(1, Math.min(size, count) - 1)),
  );

function gridRows({ xRange, yRange, columns, rows }: Grid, value: (node: number) => string) {
  const along = (range: typeof xRange, n: number, count: number) =>
    range[0] + (span(range) * n) / Math.max(1, count - 1);
  return some(rows, GRID_SIDE).flatMap((r) =>
    some(columns, rows === 1 ? CURVE_ROWS : GRID_SIDE).map((c) => ({
      x: along(xRange, c, columns),
      y: rows === 1 ? undefined : along(yRange, r, rows),
      value: value(r * columns + c),
    })),
  );
}

const largest = (values: ArrayLike<number>, first: number, count: number) => {
  const row = Array.from({ length: count }, (_, j) => values[first + j] as number);
  return row.indexOf(Math.max(...row));
};

/** Some places along a curve, and its highest. */
function curveRows({ x, y }: Line) {
  const peak = Array.from(y).reduce((best, value, i) => (value > Number(y[best]) ? i : best), 0);
  const places = new Set([...some(x.length, CURVE_ROWS), ...(x.length > 0 ? [peak] : [])]);
  return [...places].sort((a, b) => a - b).map((i) => ({ x: x[i], y: y[i] }));
}

/** What a mark is called, and its places. Outlines only repeat what the lesson's own tables say. */
function describe(
  mark: Mark,
  { classes }: Plot,
  { text: common, format }: Language,
): [string, { x?: number; y?: number; value?: string }[]] {
  const text = common.plot;
  const group = (j: number | undefined) => (j === undefined || j < 0 ? "" : (classes?.[j] ?? String(j + 1)));
  switch (mark.kind) {
    case "points": {
      const { x, y, tones, shares } = mark;
      const groupOf = (i: number) =>
        group(shares ? largest(shares.values, i * shares.dimensions, shares.dimensions) : tones?.[i]);
      return [text.kinds.point, Array.from(x, (_, i) => ({ x: x[i], y: y?.[i], value: groupOf(i) }))];
    }
    case "line":
      return [mark.label ?? text.kinds.curve, curveRows(mark)];
    case "bars":
      return [
        mark.label ?? text.histogram,
        Array.from(mark.heights, (y, i) => ({ x: (Number(mark.from[i]) + Number(mark.to[i])) / 2, y })),
      ];
    case "marker":
      return [mark.text ?? text.kinds.mark, [mark]];
    case "rule":
      return [mark.text ?? text.kinds.mark, [{ [mark.axis]: mark.at }]];
    case "field":
      return [text.kinds.shading, gridRows(mark.grid, (node) => format.number(mark.grid.values[node] as number))];
    case "regions": {
      const { values, columns, rows } = mark.grid;
      const count = values.length / (columns * rows);
      const winner = (node: number) =>
        [largest(values, node * count, count)].find((y) => Number(values[node * count + y]) > 0);
      return [
        text.kinds.region,
        mark.dashed ? [] : gridRows(mark.grid, (node) => group(winner(node)) || common.methods.classes.undecided),
      ];
    }
    default:
      return ["", []];
  }
}

/** A plot in words and numbers. */
export class TableDialog implements Dialog {
  constructor(private readonly plot: Plot) {}

  title({ language }: Screen): string {
    return language.text.plot.asTable;
  }

  render({ language }: Screen) {
    const { plot } = this;
    const { text, format } = language;
    const cell = (value?: number) => (value === undefined ? "" : format.number(value));
    const rows: Table["rows"] = plot.marks.flatMap((mark) => {
      const [name, places] = describe(mark, plot, language);
      return places.map(({ x, y, value = "" }) => ({ cells: [name, cell(x), cell(y), value] }));
    });
    const header = [text.plot.what, plot.x.label || "x", plot.y.label, text.plot.value];
    return html`<p>${plot.summary}</p>${table({ caption: text.plot.asTable, header, rows, note: text.plot.thinned })}`;
  }
}
