import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import { type Rows, rowAt, rowCount, select } from "#api/points.ts";
import type { Source } from "../base/data/dataset.ts";
import type { DataRequest } from "../base/data/view.ts";
import { at } from "../base/lists.ts";
import { equalise, type Range, widen } from "../base/range.ts";
import type { Data } from "../lesson/data.ts";

/** More points than this would only slow the plot down and hide one another. The fit uses them all. */
const MOST_SHOWN = 3000;

/** Width over height of the main plot's drawing area. */
const PLOT_ASPECT = 1.25;

/** A subsample in which no class is missing, however rare. */
function rowsToShow(lab: Lab, size: number, { labels, classes = [] }: Source): Int32Array {
  const rows = lab.figures.subsample(size, MOST_SHOWN);
  const firsts = classes.map((_, y) => labels?.indexOf(y) ?? -1).filter((i) => i >= 0);
  if (new Set(rows.map((i) => labels?.[i] ?? 0)).size >= firsts.length) return rows;
  return Int32Array.from(new Set([...firsts, ...lab.figures.subsample(size, MOST_SHOWN - firsts.length)])).sort();
}

/** Points are left out by their values, which an edit or another draw of the data cannot turn into other points. */
function leavingOut(source: Source, without: number[][] = []): Source {
  if (without.length === 0) return source;
  const { points, labels } = source;
  const [firsts, unwanted] = [new Set(without.map(([first]) => first)), new Set(without.map(String))];
  const isKept = (i: number) =>
    !firsts.has(points.values[i * points.dimensions]) || !unwanted.has(String(rowAt(points, i)));
  const kept = Int32Array.from({ length: rowCount(points) }, (_, i) => i).filter(isKept);
  return { ...source, points: select(points, kept), labels: labels && kept.map((i) => at(labels, i)) };
}

export function prepare(lab: Lab, whole: Source, request: DataRequest): Data {
  const source = leavingOut(whole, request.without);
  const { dimensions } = source.points;
  const features = request.features ?? source.names.map((_, f) => f);
  if (features.length === 0 || features.some((f) => f >= dimensions) || new Set(features).size < features.length)
    throw new InputError("bad-option", `features must be different numbers from 1 to ${dimensions}.`, "features");

  const original = lab.sample(select(source.points, undefined, features));
  const convert = (points: Rows) => (request.standardise ? original.standardise(points) : points);
  const sample = lab.sample(convert(original));
  const truth = source.truth?.marginal(features);

  const wanted = (request.axes ?? []).map((f) => features.indexOf(f)).filter((axis) => axis >= 0);
  const axes = [...new Set([...wanted, ...features.keys()])].slice(0, 2);
  const shown = rowsToShow(lab, sample.size, source);
  const [x, y] = axes.map((axis) => select(sample, shown, [axis]).values);

  const { least, greatest } = sample.summary;
  const frame = request.standardise ? undefined : source.frame;
  const histogram = y ? undefined : sample.histogram(0);
  const rangeOf = (axis: number): Range => {
    const [low, high] = [at(least, axis), at(greatest, axis)];
    const kept = frame?.[at(features, axis)];
    if (kept && kept[0] <= low && high <= kept[1]) return kept;
    const [left, right] = widen([low, high], y ? 1.15 : 1.35);
    return [Math.min(left, ...(histogram?.edges ?? [])), Math.max(right, ...(histogram?.edges ?? []))];
  };
  let [xRange, yRange = [0, 1]] = axes.map(rangeOf) as [Range, Range?];
  const equalScale = request.equalScale && y !== undefined;
  if (equalScale) [xRange, yRange] = equalise(xRange, yRange, PLOT_ASPECT);

  const { labels, test } = source;
  return {
    sample,
    original: source.points,
    strings: source.strings,
    labels,
    test: test && { points: convert(select(test.points, undefined, features)), labels: test.labels },
    truth: request.standardise ? truth?.standardised(original) : truth,
    shown: select(sample, shown),
    view: {
      id: request.id,
      size: sample.size,
      leftOut: rowCount(whole.points) - sample.size,
      names: source.names,
      features,
      axes,
      standardised: request.standardise,
      equalScale,
      summary: sample.summary,
      shown,
      x: x as Float64Array,
      y,
      labels: labels && shown.map((i) => at(labels, i)),
      classes: source.classes,
      unseen: test ? "test" : truth && "truth",
      xRange,
      yRange,
      histogram,
    },
  };
}
