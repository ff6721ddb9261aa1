import type { Lab } from "#api/lab.ts";
import { rowAt } from "#api/points.ts";
import { complete } from "#api/work.ts";
import { BUILT_IN_IDS, type BuiltInId, ICONS } from "../base/data/catalogue.ts";
import type { Thumbnail, Thumbnails } from "../base/data/view.ts";
import { at } from "../base/lists.ts";
import { builtIn } from "./built-in.ts";

const DOTS = 70;

function thumbnail(lab: Lab, id: BuiltInId): Thumbnail {
  const { points, labels } = complete(builtIn(lab, id, { m: DOTS, seed: 1 }));
  const sample = lab.sample(points);
  if (sample.dimensions === 1) {
    const { densities } = sample.histogram(0);
    return { bars: densities.map((height) => height / Math.max(...densities)) };
  }
  const { least, greatest } = sample.summary;
  const dots = Array.from(lab.figures.evenlySpaced(sample.size, DOTS), (i) => {
    const [x = 0, y = 0] = rowAt(sample, i).map(
      (value, f) => (value - at(least, f)) / (at(greatest, f) - at(least, f)),
    );
    return { x, y, label: labels?.[i] };
  });
  return { dots };
}

export function thumbnails(lab: Lab): Thumbnails {
  const atHand = BUILT_IN_IDS.filter((id) => !(id in ICONS));
  return Object.fromEntries(atHand.map((id) => [id, thumbnail(lab, id)]));
}
