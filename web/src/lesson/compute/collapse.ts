import type { EmRun } from "#api/em.ts";
import { rowAt, select } from "#api/points.ts";
import { at } from "../../base/lists.ts";
import type { Context } from "../compute.ts";

/** Past these, the points could not be listed in a link, or are too much of the sample to be called strays. */
const MOST_VALUES_LEFT_OUT = 400;
const MOST_SHARE_LEFT_OUT = 1 / 3;

const MOST_HALOS = 8;

/** The points that a collapsed component has shrunk onto. Nothing if the frame has none. */
export function* caughtPoints({ lab, data }: Context, run: EmRun, index: number) {
  const caught = yield* run.slicedCaught(index);
  if (caught.length === 0) return undefined;
  const { sample, original, view } = data;
  const isCaught = new Set(caught);
  const ringed = view.shown.map((i) => Number(isCaught.has(i)));
  const needHalos = caught.length <= MOST_HALOS || !ringed.includes(1);

  const { least, greatest } = lab.sample(select(sample, caught)).summary;
  const axis = least.findIndex((value, f) => value === greatest[f] && at(view.summary.deviation, f) > 0);
  const distinct = new Map(Array.from(caught, (i) => [String(rowAt(original, i)), rowAt(original, i)]));
  const areFew =
    !view.photo &&
    distinct.size * original.dimensions <= MOST_VALUES_LEFT_OUT &&
    view.leftOut + caught.length <= MOST_SHARE_LEFT_OUT * (view.leftOut + sample.size);
  return {
    count: caught.length,
    first: [...caught.slice(0, 3)],
    /** A feature in which they are all alike, if they are several and there is one. */
    alike: caught.length > 1 && axis >= 0 ? { axis, value: at(least, axis) } : undefined,
    ringed: needHalos ? undefined : ringed,
    /** A few points would be hidden by the component's mean, or by others at their node of a raster. */
    halos: needHalos ? Array.from(caught.slice(0, MOST_HALOS), (i) => rowAt(sample, i)) : [],
    /** As the setting `without` names them, if they are few enough to leave out. */
    rows: areFew ? [...distinct.values()] : undefined,
  };
}
