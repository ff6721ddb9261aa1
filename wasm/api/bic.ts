import type { Core, Cpp } from "./core.ts";
import { type FamilyOptions, familyOf, familyShape } from "./family.ts";
import { delta, maxIterations, named, parseOptions, seed } from "./options.ts";
import type { Points } from "./points.ts";
import { Sample } from "./sample.ts";
import { drive, type Work } from "./work.ts";

/** One of the values of k that BIC chose among. A fit that collapsed has no BIC. */
export interface BicCandidate {
  k: number;
  bic: number | null;
  collapsed: boolean;
  /** Set if its run was cut short as having no hope of winning. Its BIC is then a little high. */
  abandoned?: true;
}

/** The C++ gives the BIC for k = 1, 2, …, and infinity for a collapse. */
export const candidatesOf = ({ values, abandoned }: Cpp.BicScores): BicCandidate[] =>
  values.map((bic, n) => ({
    k: n + 1,
    bic: bic === Infinity ? null : bic,
    collapsed: bic === Infinity,
    ...(abandoned.includes(n + 1) && { abandoned: true }),
  }));

export interface BicTable {
  candidates: BicCandidate[];
  /** The one that BIC picks. */
  k: number;
  /** Whether every k has been tried. */
  complete: boolean;
}

export interface BicOptions extends FamilyOptions {
  delta?: number;
  seed?: number;
  maxIterations?: number;
}

const schema = named({ delta, ...familyShape, seed, maxIterations });

const tableOf = ({ scores, k, complete }: Cpp.BicChoice): BicTable => ({
  candidates: candidatesOf(scores),
  k,
  complete,
});

/** The choice that `k: "bic"` makes, with every run taken to its end. Between slices, it calls `onFit` with the table so far. */
export function* bicTable(
  core: Core,
  points: Points,
  options: BicOptions,
  onFit?: (table: BicTable) => void,
): Work<BicTable> {
  const o = parseOptions(schema, options);
  const settings = { ...o, fixed: { weights: false, means: false, spreads: false } };
  const fresh: Cpp.BicChoice[] = [];
  const work = core.chooseByBic(Sample.from(core, points).handle(), familyOf(o), o.seed, settings, (choice) =>
    fresh.push(choice),
  );
  const report = () => {
    for (const choice of fresh.splice(0)) onFit?.(tableOf(choice));
  };
  return tableOf(yield* drive(core, work, report));
}
