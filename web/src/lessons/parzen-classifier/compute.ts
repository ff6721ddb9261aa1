import type { LeaveOneOutOptions } from "#api/leave-one-out.ts";
import { rowAt } from "#api/points.ts";
import { at } from "../../base/lists.ts";
import { bayesRisk, labelsOf, regions, unseenScore } from "../../lesson/compute/classifier.ts";
import { classifierOutputs, namedColumns, ready } from "../../lesson/compute/outputs.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import { judgeCount, windowEdge, windowOf } from "../../lesson/compute/window.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import { windowKind } from "../../lesson/settings/window.ts";
import { type ErrorCurve, errorCurve, including } from "./error-curve.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
type Options = LeaveOneOutOptions<number>;
export type Facts = FactsOf<typeof compute>;

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { sample, view } = data;
  const labels = labelsOf(context);
  const { h, k, ...shape } = windowOf(context, true);
  const common = { ...shape, ...classOptions(view, settings) };
  const chosen: Options = {
    ...common,
    ...(k ? { k: [k] } : typeof h === "number" ? { h: [h] } : { h: [1], widths: h }),
  };

  const classifier = yield* memo.need("classifier", [chosen], () =>
    lab.sliced.classifier(sample, labels, { method: "parzen", ...common, h, k }),
  );
  const picture = yield* regions(context, "regions", classifier);

  const judged = memo.keep("judged", [], () => lab.figures.subsample(sample.size, judgeCount(sample.size)));
  const timeline = countedSteps(context, judged.length + 1, 1);
  const index = judged[timeline.step - 1];
  const trial =
    index === undefined
      ? undefined
      : memo.keep("trial", [chosen, index], () => {
          const point = rowAt(sample, index);
          const { working, widths } = lab.figures.trial(sample, labels, chosen, index);
          return {
            index,
            at: point,
            label: at(labels, index),
            working,
            width: at(widths, 0),
            edge: windowEdge(context, point, widths),
          };
        });

  const all = memo.later("verdicts", [chosen], () =>
    lab.sliced.leaveOneOut(sample, labels, { ...chosen, mostPoints: judged.length }),
  );
  const misjudged = new Set(all && judged.slice(0, timeline.step).filter((i, n) => all.verdicts[n] !== labels[i]));
  const symbol = k ? "k" : "h";
  const tried =
    windowKind(settings) === "per-feature"
      ? undefined
      : memo.later<ErrorCurve>("curve", [common, symbol], (report) => errorCurve(context, symbol, common, report));
  const curve = tried?.best && all ? including(tried, [Number(k ?? h)], all.errors) : tried;
  const rates = curve?.errors.map((count) => count / curve.judged) ?? [];
  context.offer({
    ...classifierOutputs(context, classifier, { method: "parzen", ...shape, k }),
    trace: curve?.best ? ready(() => namedColumns({ [symbol]: curve.candidates, "error rate": rates })) : undefined,
  });
  return {
    timeline,
    widths: h === undefined ? undefined : [h].flat(),
    picture,
    trial,
    judged,
    errors: all && {
      soFar: misjudged.size,
      inAll: at(all.errors, 0),
      undecided: all.verdicts.filter((verdict) => verdict < 0).length,
    },
    misjudged: view.shown.map((i) => Number(misjudged.has(i))),
    curve: curve && { ...curve, rates },
    score: unseenScore(context, "score", classifier),
    bayes: bayesRisk(context, settings.losses),
  };
}
