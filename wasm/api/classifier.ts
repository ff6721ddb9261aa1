import * as v from "valibot";
import { type BicCandidate, candidatesOf } from "./bic.ts";
import type { Core, Cpp } from "./core.ts";
import { type FamilyOptions, familyOf, familyShape, ridge } from "./family.ts";
import { type ClassOptions, classShape, type Label, Labelled } from "./labelled.ts";
import { Mixture } from "./mixture.ts";
import { METHODS } from "./names.ts";
import { mostPoints, named, oneOf, parseOptions, real, seed, whole } from "./options.ts";
import { inParts } from "./parts.ts";
import { type ClassMetric, classWindowShape, type ParzenOptions, windowOptions, windowSize } from "./parzen.ts";
import { type Points, type Rows, rowCount, rowsBetween, toLists, toRows } from "./points.ts";
import { Sample } from "./sample.ts";
import { complete, drive, type Work } from "./work.ts";

export interface ClassifierOptions<L extends Label = Label>
  extends ClassOptions<L>,
    Pick<ParzenOptions, "kernel" | "h">,
    FamilyOptions {
  method: (typeof METHODS)[number];
  /** With `precomputed`, the points are the m × m distances, and a query is its m distances. */
  metric?: ClassMetric;
  /** For `parzen`, the neighbours of a variable window. For `mixture`, the components of every class. */
  k?: number | "bic" | "grown";
  seed?: number;
  /** Drop the points this many times less dense than the densest of their class, and fit again. */
  outlierRatio?: number;
  /** When `parzen` chooses its own h, it leaves out a subsample of at most this many points. */
  mostPoints?: number;
}

const everyMethod = { method: oneOf(METHODS), ...classShape, outlierRatio: v.optional(real) };
const gaussianSchema = named({ ...everyMethod, ridge });
const parzenSchema = named({ ...everyMethod, ...classWindowShape, ...windowSize, mostPoints });
const mixtureSchema = named({
  ...everyMethod,
  ...familyShape,
  seed,
  k: v.optional(v.union([whole, v.picklist(["bic", "grown"])], 'must be a whole number, "bic" or "grown"'), "bic"),
});

type Settings = Omit<Cpp.ClassifierOptions, "priorsAndLosses">;

/** Each method takes only its own options. */
function ownSettings(options: ClassifierOptions): Partial<Settings> & Pick<Settings, "method"> {
  const { method } = parseOptions(v.looseObject({ method: everyMethod.method }, "is required"), options);
  switch (method) {
    case "frequency":
      return parseOptions(named(everyMethod), options);
    case "gaussian":
    case "naive":
    case "fisher":
      return parseOptions(gaussianSchema, options);
    case "parzen": {
      const { h, k, ...o } = parseOptions(parzenSchema, options);
      const tuning = h === "leave-one-out" ? h : h === undefined && k === undefined ? "automatic" : "given";
      return { ...o, tuning, window: windowOptions(o, h === "leave-one-out" ? 1 : h, k) };
    }
    case "mixture": {
      const { k, ...o } = parseOptions(mixtureSchema, options);
      const size = typeof k === "number" ? { tuning: "given" as const, components: k } : k === "grown" && { tuning: k };
      return { ...o, ...size, family: familyOf(o) };
    }
  }
}

/** For the settings that a method has no use for. */
const UNUSED = {
  outlierRatio: undefined,
  tuning: "automatic",
  window: windowOptions({ kernel: "gaussian", metric: "euclidean" }),
  mostPoints: 1,
  ridge: 0,
  family: familyOf({ family: "gaussian", trials: 1, ridge: 0 }),
  components: 1,
  seed: 1,
} satisfies Omit<Settings, "method">;

export class Classifier<L extends Label = Label> {
  readonly classes: L[];
  /** The indices of the outliers that were dropped. */
  readonly removed: number[];
  /** With `outlierRatio`: for each class, the density below which a point was dropped. */
  readonly outlierThresholds: number[];
  /** The features that the densities are of: all but any constant ones. With distances, the objects that were kept. */
  readonly features: number[];
  /** For `fisher`: a(x) = argmax xᵀα + β, a row and a number for each class. */
  readonly alpha?: number[][];
  readonly beta?: number[];
  /** For `parzen`: the width or widths, as given or chosen. */
  readonly h?: number | number[];
  /** For the methods that fit parameters: each class's density. */
  readonly mixtures: Mixture[];
  /** For `mixture` with `k: "bic"`: each k that was tried, a list for each class. */
  readonly candidates: BicCandidate[][];
  /** @internal */
  readonly handle: () => Cpp.Classifier;
  readonly #core: Core;
  readonly #data: Labelled<L>;

  /** @internal */
  constructor(core: Core, data: Labelled<L>, settings: Cpp.ClassifierOptions, trained: Cpp.Classifier) {
    this.#core = core;
    this.#data = data;
    const learned = core.learned(trained);
    const { values, dimensions } = data.sample;
    const fitted = learned.mixtures.flatMap(({ components }) => components).length;
    // Fitted parameters keep none of the sample, and need none of it to be put together again.
    const bytes = fitted > 0 ? 32 * fitted * dimensions ** 2 : 3 * values.byteLength;
    const assemble = () =>
      fitted > 0
        ? core.assembleFitted(data.indices, dimensions, settings, learned)
        : complete(drive(core, core.assemble(data.handle(), settings, learned)));
    this.handle = core.cache.add(bytes, assemble, trained);
    this.classes = [...data.classes];
    this.removed = Array.from(learned.removed);
    this.outlierThresholds = [...learned.outlierThresholds];
    this.features = [...learned.features];
    this.h = learned.window?.h ?? learned.window?.widths?.slice();
    this.mixtures = learned.mixtures.map((mixture) => new Mixture(core, mixture));
    this.candidates = learned.bics.map(candidatesOf);
    Object.assign(this, core.linearRule(this.handle()));
  }

  /** A label for each query, or null where every class has density zero. */
  predict(queries: Points): (L | null)[] {
    const { classes } = this.#data;
    const answers = this.#core.predict(this.handle(), this.#rows(queries));
    const labels = new Array<L | null>(answers.length);
    for (let q = 0; q < labels.length; q++) labels[q] = classes[answers[q] as number] ?? null;
    return labels;
  }

  /** The same for many queries, as indices into `classes`, with −1 for none. */
  *answers(queries: Points): Work<Int32Array> {
    const [core, handle, rows] = [this.#core, this.handle, this.#rows(queries)];
    const answers = new Int32Array(rowCount(rows));
    yield* inParts(answers.length, rows.dimensions, function* (first, end) {
      answers.set(yield* drive(core, core.answers(handle(), rowsBetween(rows, first, end))), first);
    });
    return answers;
  }

  /** P(y|x) for each query and class. The losses play no part in it. */
  posterior(queries: Points): number[][] {
    return toLists(this.#core.classPosterior(this.handle(), this.#rows(queries)));
  }

  /** λ P(y) p(x|y), a row for each query. */
  scores(queries: Points): Rows {
    return this.#core.scores(this.handle(), this.#rows(queries));
  }

  /** For drawing regions: a row for each query, positive for the class that wins there. */
  margins(queries: Points): Rows {
    return this.#core.margins(this.handle(), this.#rows(queries));
  }

  /** The arithmetic of the rule at one point. */
  working(point: number[]): Cpp.BayesWorking {
    return this.#core.bayesWorking(this.handle(), point);
  }

  /** For `fisher`: xᵀα + β of each class at one point. */
  linearScores(point: number[]): number[] | undefined {
    const { alpha, beta } = this;
    return alpha && beta && this.#core.linearScores({ alpha, beta }, point);
  }

  /** How many of some labelled points it gets wrong or leaves undecided. */
  *errors(points: Points, labels: ArrayLike<L>): Work<number> {
    const [core, handle, rows, indices] = [this.#core, this.handle, this.#rows(points), this.#data.number(labels)];
    const count = rowCount(rows);
    let errors = 0;
    yield* inParts(count, rows.dimensions, function* (first, end) {
      // Any labels too many go with the last part, which refuses them.
      const own = indices.subarray(first, end < count ? end : undefined);
      errors += yield* drive(core, core.countErrors(handle(), rowsBetween(rows, first, end), own));
    });
    return errors;
  }

  #rows(queries: Points): Rows {
    return toRows(queries, this.#data.sample.dimensions);
  }
}

export function* classifier<L extends Label>(
  core: Core,
  points: Points,
  labels: ArrayLike<L>,
  options: ClassifierOptions<L>,
): Work<Classifier<L>> {
  const own = ownSettings(options);
  function* train(objects: Points): Work<Classifier<L>> {
    const data = new Labelled(core, objects, labels, options);
    const settings = { ...UNUSED, ...own, priorsAndLosses: data.priorsAndLosses };
    try {
      return new Classifier(core, data, settings, yield* drive(core, core.train(data.handle(), settings)));
    } catch (error) {
      throw data.named(error);
    } finally {
      data.handle.drop();
    }
  }
  if (options.metric === "precomputed") return yield* train(points);
  const keepsPoints = own.method === "parzen" || own.method === "frequency";
  return yield* keepsPoints ? train(yield* Sample.sliced(core, points)) : Sample.lend(core, points, train);
}
