import type { ClassifierOptions } from "#api/classifier.ts";
import { takeRows } from "#api/parts.ts";
import type { ResultOf, Work } from "#api/work.ts";
import type { Labelled } from "../../base/data/dataset.ts";
import { at } from "../../base/lists.ts";
import { answerPicture, bayesRisk, labelsOf, tryToTrain } from "../../lesson/compute/classifier.ts";
import { namedColumns, ready } from "../../lesson/compute/outputs.ts";
import { selectedPoint } from "../../lesson/compute/pictures.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import { judge, type Verdicts } from "../../lesson/compute/verdicts.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import { type OwnSettings, type Side, sideOf } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

const TEST_POINTS = 4000;
const MOST_JUDGED = 500;

/** The order in which points join the training sample, the sizes it takes, and the points that test it. */
function* split(context: Own) {
  const { lab, data, settings } = context;
  const labels = labelsOf(context);
  const order = yield* lab.sliced.stratifiedOrder(data.sample, labels, settings.seed);
  function* take(rows: Int32Array): Work<Labelled> {
    return { points: yield* takeRows(data.sample, rows), labels: rows.map((i) => at(labels, i)) };
  }
  const ready = data.test ?? data.truth?.draw({ m: TEST_POINTS, seed: settings.seed + 1 });
  const most = ready ? order.length : Math.max(1, Math.floor((2 * order.length) / 3), order.length - TEST_POINTS);
  const least = Math.min(most, 6 * Number(data.view.classes?.length));
  const ranks = new Int32Array(order.length);
  for (let rank = 0; rank < order.length; rank++) ranks[at(order, rank)] = rank;
  return {
    sizes: [...new Set(lab.figures.geometricSteps(least, most, 10).map(Math.round))],
    first: (size: number) => take(order.subarray(0, size)),
    test: ready ?? (yield* take(order.subarray(most))),
    heldOut: !ready,
    ranks,
  };
}

type Plan = ResultOf<typeof split>;

function optionsOf({ settings, data }: Own, side: Side): ClassifierOptions<number> {
  const { method, h, k, kernel } = sideOf(settings, side);
  const { classes } = classOptions(data.view);
  if (method === "parzen") return { classes, method, kernel, h: h ?? "leave-one-out", mostPoints: MOST_JUDGED };
  if (method === "neighbours") return { classes, method: "parzen", kernel, k };
  if (method === "frequency") return { classes, method };
  return { classes, method, ridge: settings.ridge, ...(method === "mixture" && { k }) };
}

function* sideFacts(context: Own, side: Side, plan: Plan, step: number) {
  const { memo } = context;
  const { sizes, first, test } = plan;
  const options = optionsOf(context, side);
  function* trainOn(size: number) {
    return yield* tryToTrain(context, yield* first(size), options);
  }
  const trained = memo.later(side, [options, plan, step], () => trainOn(at(sizes, step)), true);
  const classifier = trained === "too small" ? undefined : trained;
  const picture =
    classifier &&
    (yield* answerPicture(context, `${side} regions`, classifier, {
      beyond: 1.6,
      counts: options.method === "frequency",
    }));

  const curve = memo.later<(Verdicts | undefined)[]>(`${side} curve`, [options, plan], function* (report) {
    const all: (Verdicts | undefined)[] = [];
    for (const size of sizes) {
      yield all.length / sizes.length;
      const fitted = yield* trainOn(size);
      all.push(fitted === "too small" ? undefined : yield* judge(context, fitted, test));
      report(all);
    }
    return all;
  });
  return {
    picture,
    errors: curve?.map((verdicts) => (verdicts ? verdicts.errors / Math.max(1, verdicts.size) : null)) ?? [],
    verdicts: curve?.[step],
    tooSmall: trained === "too small",
    h: typeof classifier?.h === "number" ? classifier.h : undefined,
    components: classifier?.mixtures.map(({ size }) => size) ?? [],
    working: classifier?.working(selectedPoint(context).at),
  };
}

export function* compute(context: Own) {
  const plan = yield* context.memo.need("plan", [], () => split(context));
  const timeline = countedSteps(context, plan.sizes.length, Math.min(2, plan.sizes.length - 1));
  const a = yield* sideFacts(context, "a", plan, timeline.step);
  const b = yield* sideFacts(context, "b", plan, timeline.step);
  const curves = { "training points": plan.sizes, "test error (left)": a.errors, "test error (right)": b.errors };
  const whole = [a, b].every(({ errors }) => errors.length === plan.sizes.length);
  context.offer({ trace: whole ? ready(() => namedColumns(curves)) : undefined });
  return {
    timeline,
    sizes: plan.sizes,
    testSize: plan.test.labels.length,
    heldOut: plan.heldOut,
    mostJudged: MOST_JUDGED,
    unused: context.data.view.shown.map((i) => Number(at(plan.ranks, i) >= at(plan.sizes, timeline.step))),
    selected: selectedPoint(context),
    a,
    b,
    bayes: bayesRisk(context),
  };
}
