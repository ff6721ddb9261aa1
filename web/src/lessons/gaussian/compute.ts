import type { Classifier, ClassifierOptions } from "#api/classifier.ts";
import type { Work } from "#api/work.ts";
import { at } from "../../base/lists.ts";
import {
  type AnswerPicture,
  answerPicture,
  bayesRisk,
  labelsOf,
  regions,
  tryToTrain,
  unseenScore,
} from "../../lesson/compute/classifier.ts";
import { digitReading } from "../../lesson/compute/digit.ts";
import { contoursOf } from "../../lesson/compute/mixture.ts";
import { classifierOutputs } from "../../lesson/compute/outputs.ts";
import { selectedPoint } from "../../lesson/compute/pictures.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import { judge } from "../../lesson/compute/verdicts.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import { type OwnSettings, RIVALS, STAGES } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** How many points of each class a classifier was fitted to. */
function classSizes(labels: Int32Array, { classes, removed }: Classifier<number>): number[] {
  const sizes = classes.map(() => 0);
  for (const y of labels) sizes[y] = at(sizes, y) + 1;
  for (const y of removed.map((i) => at(labels, i))) sizes[y] = at(sizes, y) - 1;
  return sizes;
}

/** Each class's parameters. A feature that the classifier ignored is constant, so its mean is its one value. */
function classesOf({ data }: Own, { mixtures, features }: Classifier<number>) {
  const { axes, summary } = data.view;
  const plotted = axes.map((axis) => features.indexOf(axis));
  return mixtures.map((mixture) => {
    const { mean = [], spread = [] } = mixture.parameters.components[0] ?? {};
    const isPair = plotted.length === 2 && !plotted.includes(-1);
    const plane = data.projection?.projectGaussians(mixture, features) ?? (isPair && mixture.marginal(plotted));
    const [contours] = plane ? contoursOf(plane) : [];
    const all = summary.mean.map((_, axis) => features.indexOf(axis));
    return {
      mean: all.map((f, axis) => mean[f] ?? at(summary.mean, axis)),
      // A list from `map` may be marked as having holes, and then takes six times as long to post to the page.
      covariance: all.map((r) => Array.from(all, (c) => spread[r]?.[c] ?? 0)),
      contours,
    };
  });
}

/**
 * The means of three classes span two of Fisher's axes, and his rule looks at nothing else. So on those axes its regions
 * are exact, as long as it is fitted as they were: to all the points, with no ridge.
 */
function* pictureOf(context: Own, classifier: Classifier<number>): Work<AnswerPicture> {
  const { data, settings } = context;
  const picture = yield* answerPicture(context, "regions", classifier);
  const isOnOwnAxes = settings.method === "fisher" && data.view.projected?.kind === "fisher";
  const isExact = isOnOwnAxes && classifier.classes.length <= 3 && classifier.removed.length === 0 && !settings.ridge;
  return isExact ? { ...picture, ...(yield* regions(context, "regions", classifier)) } : picture;
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { sample, view } = data;
  const labels = labelsOf(context);
  const timeline = countedSteps(context, STAGES.length);
  const stage = STAGES[timeline.step] as (typeof STAGES)[number];
  const given = { method: settings.method, ridge: settings.ridge, ...classOptions(view, settings) };
  const attempt = (name: string, changes: Partial<ClassifierOptions<number>>) =>
    memo.need(name, [given, changes], function* () {
      const trained = yield* tryToTrain(context, { points: sample, labels }, { ...given, ...changes });
      return trained === "too small" ? undefined : trained;
    });

  const first = yield* memo.need("first", [given], () => lab.sliced.classifier(sample, labels, given));
  const cleans = timeline.step >= STAGES.indexOf("outliers");
  const cleaned = cleans ? yield* attempt("cleaned", { outlierRatio: settings.ratio }) : undefined;
  const shown = stage === "refit" && cleaned ? cleaned : first;
  const sizes = memo.keep("sizes", [shown], () => classSizes(labels, shown));
  const hasRival = stage === "boundary" && settings.rival;
  const other = hasRival ? yield* attempt("rival", { method: RIVALS[settings.method] }) : undefined;
  const rival = stage === "refit" && cleaned ? first : other;

  const judged = (name: string, classifier: Classifier<number>) => ({
    onSample: memo.later(`${name} errors`, [classifier], () => judge(context, classifier, { points: sample, labels })),
    score: unseenScore(context, `${name} score`, classifier),
  });
  const isRemoved = memo.keep("removed", [cleaned], () => {
    const flags = new Uint8Array(sample.size);
    for (const i of cleaned?.removed ?? []) flags[i] = 1;
    return flags;
  });
  const selected = selectedPoint(context);
  const label = at(labels, selected.index);
  const hasBoundary = timeline.step >= STAGES.indexOf("boundary");
  const reading = hasBoundary ? digitReading(context, shown) : undefined;
  context.offer(classifierOutputs(context, shown, { method: settings.method, ridge: settings.ridge || undefined }));
  return {
    timeline,
    stage,
    sizes,
    classes: memo.keep("classes", [shown], () => classesOf(context, shown)),
    linear: shown.alpha && {
      alpha: shown.alpha,
      beta: shown.beta ?? [],
      scores: shown.linearScores(reading?.pixels ?? selected.at) ?? [],
    },
    picture: hasBoundary || !view.y ? yield* pictureOf(context, shown) : undefined,
    rivalPicture: rival && sample.dimensions <= 2 ? yield* regions(context, "rival regions", rival) : undefined,
    reading,
    selected: { ...selected, label, removed: isRemoved[selected.index] === 1 },
    working: shown.working(selected.at),
    /** Whether dropping the outliers would leave a class too small to fit. */
    emptied: cleans && !cleaned,
    outliers: cleaned && {
      count: cleaned.removed.length,
      threshold: at(cleaned.outlierThresholds, label),
      shown: view.shown.map((i) => at(isRemoved, i)),
    },
    own: hasBoundary ? judged("own", shown) : undefined,
    rival: rival && judged("rival", rival),
    bayes: hasBoundary ? bayesRisk(context, settings.losses) : undefined,
  };
}
