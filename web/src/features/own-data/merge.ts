import type { Dataset } from "../../base/data/dataset.ts";
import { type Point, pointsOf, withPoints } from "./edits.ts";

const keyOf = ({ at, label }: Point) => `${at} ${label}`;

/** For each point, whether `others` has it too. Of equal points, each matches once. */
function matched(points: readonly Point[], others: readonly Point[]): boolean[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return points.map(keyOf).map((key) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count > 0;
  });
}

function mergePoints(base: Dataset, mine: Dataset, theirs: Dataset): Dataset {
  const [before, after, now] = [pointsOf(base), pointsOf(mine), pointsOf(theirs)];
  if (before.map(keyOf).join() === now.map(keyOf).join()) return mine;
  const stays = matched(before, after);
  const goes = matched(
    now,
    before.filter((_, i) => !stays[i]),
  );
  const points = now.filter((_, i) => !goes[i]);
  for (const [i, isOld] of matched(after, before).entries()) if (!isOld) points.splice(i, 0, after[i] as Point);
  return withPoints({ ...theirs, classes: [...new Set([...(theirs.classes ?? []), ...(mine.classes ?? [])])] }, points);
}

/**
 * Makes in `theirs` the changes that led from `base` to `mine`, so that neither tab's work is lost. With no base, the
 * two are the same file opened twice.
 */
export function merge(base: Dataset | undefined, mine: Dataset, theirs: Dataset | undefined): Dataset {
  if (!theirs || theirs === base) return mine;
  const title = base && base.title !== mine.title ? mine.title : (theirs.title ?? mine.title);
  const merged = base && mine.drawn ? mergePoints(base, mine, theirs) : mine;
  return merged.title === title ? merged : { ...merged, title };
}
