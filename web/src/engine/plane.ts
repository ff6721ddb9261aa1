import { InputError } from "#api/errors.ts";
import type { Lab } from "#api/lab.ts";
import { mapRows, takeColumns } from "#api/parts.ts";
import type { ResultOf } from "#api/work.ts";
import type { DataRequest, ShownData } from "../base/data/view.ts";
import { at } from "../base/lists.ts";
import { equalise, type Range, span, widen } from "../base/range.ts";
import type { Prepared } from "./prepare.ts";

/** Width over height of the main plot's drawing area. */
export const PLOT_ASPECT = 1.25;

/** Fisher's axes need two features that vary, and more points than features. Without those, the principal ones serve. */
function* projectionOf(lab: Lab, { sample, labels }: Prepared, asked: DataRequest["projection"]) {
  if (!asked || asked === "pair" || sample.dimensions <= 2) return undefined;
  try {
    if (asked === "fisher" && labels) return { kind: asked, projection: yield* lab.sliced.fisherAxes(sample, labels) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { kind: "principal" as const, projection: yield* lab.sliced.principalAxes(sample) };
}

export type Plane = ResultOf<typeof planeOf>;

/** The axes of the main plot, and the place of every point on them. */
export function* planeOf(lab: Lab, prepared: Prepared, request: DataRequest) {
  const { sample, frame, about } = prepared;
  const { features } = about;
  const wanted = (request.axes ?? []).map((f) => features.indexOf(f)).filter((axis) => axis >= 0);
  const axes = [...new Set([...wanted, ...features.keys()])].slice(0, 2);
  const { kind, projection } = (yield* projectionOf(lab, prepared, request.projection)) ?? {};
  const onAxes = yield* projection ? mapRows(sample, (part) => projection.project(part)) : takeColumns(sample, axes);
  const places = yield* lab.sliced.sample(onAxes, { copy: false });

  const { least, greatest } = places.summary;
  const histogram = axes.length === 1 ? sample.histogram(0) : undefined;
  const rangeOf = (axis: number, n: number): Range => {
    const [low, high] = [at(least, n), at(greatest, n)];
    const kept = projection ? undefined : frame?.[at(features, axis)];
    if (kept && kept[0] <= low && high <= kept[1]) return kept;
    const [left, right] = widen([low, high], histogram ? 1.35 : 1.15);
    return [Math.min(left, ...(histogram?.edges ?? [])), Math.max(right, ...(histogram?.edges ?? []))];
  };
  let [xRange, yRange = [0, 1]] = axes.map(rangeOf) as [Range, Range?];
  // On Fisher's axes the classes are round. Under their pictures, digits and colours get only a strip, and need all of it.
  const equalScale = (request.equalScale || kind === "fisher") && !histogram && !about.digits && !about.photo;
  // Points on a line have only rounding error along the second axis.
  if (projection && at(places.summary.deviation, 1) < 1e-7 * at(places.summary.deviation, 0))
    yRange = [-span(xRange) / 2, span(xRange) / 2];
  if (equalScale) [xRange, yRange] = equalise(xRange, yRange, PLOT_ASPECT);

  const projected = kind && projection && { kind, isSubstitute: kind !== request.projection, ...projection.parameters };
  const canProject = request.projection !== undefined && sample.dimensions > 2;
  const view = { axes, canProject, projected, equalScale, xRange, yRange, histogram } satisfies Partial<ShownData>;
  return { places, projection, view };
}
