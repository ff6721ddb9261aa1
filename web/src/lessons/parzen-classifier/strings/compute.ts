import type { Classifier } from "#api/classifier.ts";
import type { LeaveOneOutOptions } from "#api/leave-one-out.ts";
import { type Rows, rowAt } from "#api/points.ts";
import { at } from "../../../base/lists.ts";
import { spaced } from "../../../base/range.ts";
import { labelsOf } from "../../../lesson/compute/classifier.ts";
import { answerColumns, classColumn, ready } from "../../../lesson/compute/outputs.ts";
import type { Context, Outputs } from "../../../lesson/compute.ts";
import { givenWidths, neighbourCount, windowKind } from "../../../lesson/settings/window.ts";
import type { OwnSettings } from "../settings.ts";

// The lesson on objects that have distances but no coordinates.

type Own = Context<OwnSettings>;

const NEAREST_LISTED = 8;

/** The axis reaches at least this far, so that it holds still from one string to the next. */
const LEAST_REACH = 9;

export function distancesOf({ lab, memo }: Own, strings: string[]) {
  return memo.need("distances", [], function* () {
    return lab.distances(yield* lab.sliced.editDistances(strings));
  });
}

/** With no width given, a window with an edge takes in the strings up to three edits away, and a Gaussian about those. */
export function stringWindow({ settings, data }: Own) {
  const { kernel } = settings;
  const size: { h?: number; k?: number } =
    windowKind(settings) === "variable"
      ? { k: neighbourCount(settings, data.view) }
      : { h: givenWidths(settings, data.view)?.[0] ?? (kernel === "gaussian" ? 1 : 3.5) };
  return { kernel, metric: "precomputed" as const, ...size };
}

/** The vote on the string that is left out, or if none is, on the reader's own. */
export function stringFacts(
  context: Own,
  strings: string[],
  table: Rows,
  window: LeaveOneOutOptions<number>,
  classifier: Classifier<number>,
  leftOut?: number,
) {
  const { lab, settings } = context;
  const query = leftOut === undefined ? settings.string.trim().toUpperCase() : at(strings, leftOut);
  const distances = leftOut === undefined ? rowAt(lab.editDistances(strings, [query]), 0) : rowAt(table, leftOut);
  const { h, votes, sums, sizes } = lab.figures.votes(table, labelsOf(context), window, distances, leftOut);
  const others = [...strings.keys()].filter((i) => i !== leftOut).sort((a, b) => at(distances, a) - at(distances, b));

  const reach = Math.max(LEAST_REACH, ...distances);
  const curveAt = (x: number[]) => ({ x, y: lab.figures.kernelValues(settings.kernel, x, h) });
  return {
    query,
    h,
    sums,
    sizes,
    /** The other strings, nearest first. */
    others: others.map((index) => ({ index, distance: at(distances, index), vote: at(votes, index) })),
    nearest: others.slice(0, NEAREST_LISTED).map((i) => at(strings, i)),
    reach,
    kernel: { curve: curveAt(spaced([0, reach], 400)), atEach: curveAt(spaced([0, reach], reach + 1)) },
    own: leftOut === undefined ? classifier.working(distances) : undefined,
  };
}

export type StringFacts = ReturnType<typeof stringFacts>;

export function stringOutputs(
  context: Own,
  strings: string[],
  table: Rows,
  classifier: Classifier<number>,
  window: object,
): Outputs {
  return {
    *points() {
      const answers = yield* answerColumns(context, classifier, table);
      return [{ name: "string", values: strings }, classColumn(context, "class", labelsOf(context)), ...answers];
    },
    model: ready(() => {
      const { priors, losses } = classifier.working(rowAt(table, 0));
      return {
        method: "parzen",
        metric: "edit distance",
        ...window,
        classes: context.data.view.classes,
        priors,
        losses,
      };
    }),
  };
}
