import type { Classifier } from "#api/classifier.ts";
import { type Rows, select, toLists, toRows } from "#api/points.ts";
import type { Frame, Run } from "#api/run.ts";
import type { WrittenColumn } from "#api/tables/write.ts";
import { inBatches, type Work } from "#api/work.ts";
import { columnsOf } from "../../base/data/columns.ts";
import type { Context, Outputs } from "../compute.ts";
import { countedSteps } from "./timeline.ts";

// The parts that a lesson's exports are made of.

/** An output that takes no time to make. */
export function ready<T>(make: () => T): () => Work<T> {
  return function* () {
    yield 1;
    return make();
  };
}

export function featureNames({ data: { view } }: Context): string[] {
  return view.features.map((f) => `${view.names[f]}${view.standardised ? " (standardised)" : ""}`);
}

export const namedColumns = (columns: Record<string, WrittenColumn["values"]>) =>
  Object.entries(columns).map(([name, values]) => ({ name, values }));

/** Classes that were numbers in the reader's file go back as numbers. */
export function classColumn({ data: { view } }: Context, name: string, indices: ArrayLike<number>): WrittenColumn {
  const { classes = [] } = view;
  const labels = classes.every((label) => String(Number(label)) === label) ? classes.map(Number) : classes;
  return { name, values: Int32Array.from(indices), labels };
}

export function pointColumns(context: Context): WrittenColumn[] {
  const { sample, labels } = context.data;
  return [...columnsOf(sample, featureNames(context)), ...(labels ? [classColumn(context, "class", labels)] : [])];
}

export function modelOf(context: Context, parameters: object): object {
  return { features: featureNames(context), ...parameters };
}

/** Finishes a run, and returns the index of the frame that the settings ask for. */
export function* finishedStep(context: Context, run: Pick<Run<Frame>, "slicedFinish" | "frames">): Work<number> {
  yield* run.slicedFinish();
  return countedSteps(context, run.frames.length).step;
}

/** A row for each frame. `numbers` names the cells of one; those that only some frames have are missing in the rest. */
export function traceOf<F extends Frame>(
  frames: readonly F[],
  numbers: (frame: F) => [string, number | null | undefined][],
): WrittenColumn[] {
  const columns = new Map<string, (number | null)[]>();
  for (const [step, frame] of frames.entries()) {
    for (const [name, value] of numbers(frame)) {
      if (value === undefined) continue;
      const column = columns.get(name) ?? frames.map(() => null);
      column[step] = value;
      columns.set(name, column);
    }
  }
  const common = {
    step: [...frames.keys()],
    iteration: frames.map(({ iteration }) => iteration),
    phase: frames.map(({ phase }) => phase),
  };
  return [...namedColumns(common), ...[...columns].map(([name, values]) => ({ name, values }))];
}

/** Names the coordinates of a vector after their features, numbered if two features share a name. */
export function coordinates(
  symbol: string,
  names: readonly string[],
  values: readonly number[] = [],
): [string, number][] {
  const distinct = new Set(names).size === names.length;
  return values.map((value, f) => [names.length === 1 ? symbol : `${symbol} (${distinct ? names[f] : f + 1})`, value]);
}

/** How many values one query may have to read: the whole sample, unless the classifier has fitted densities. */
export const readsOf = ({ data }: Context, { mixtures }: Classifier<number>) =>
  mixtures.length > 0 ? 1 : data.sample.values.length;

/** A classifier's answer to each query, and each class's posterior there. */
export function* answerColumns(context: Context, classifier: Classifier<number>, queries: Rows): Work<WrittenColumn[]> {
  const { classes = [] } = context.data.view;
  const answers = yield* classifier.answers(queries);
  const values = yield* inBatches(queries, (batch) => toRows(classifier.posterior(batch)).values, classes.length, {
    reads: readsOf(context, classifier),
  });
  const probabilities = columnsOf(
    { values, dimensions: classes.length },
    classes.map((name) => `P(${name})`),
  );
  return [classColumn(context, "answer", answers), ...probabilities];
}

export function classifierOutputs(context: Context, classifier: Classifier<number>, method: object): Outputs {
  const { sample, view } = context.data;
  const classes = view.classes ?? [];
  return {
    *points() {
      return [...pointColumns(context), ...(yield* answerColumns(context, classifier, sample))];
    },
    model: ready(() => {
      const { h, alpha, beta, removed, mixtures, features } = classifier;
      const { priors, losses } = classifier.working(toLists(select(sample, [0]))[0] ?? []);
      const gaussians = mixtures.flatMap(({ parameters }) => parameters.components);
      const fitted = gaussians.length > 0 && {
        means: gaussians.map(({ mean }) => mean),
        covariances: gaussians.map(({ spread }) => spread),
      };
      const ignored = featureNames(context).filter((_, f) => !features.includes(f));
      return modelOf(context, { ...method, h, classes, priors, losses, ...fitted, alpha, beta, removed, ignored });
    }),
  };
}
