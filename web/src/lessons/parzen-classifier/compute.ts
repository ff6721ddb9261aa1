import { rowAt } from "#api/points.ts";
import { at } from "../../base/lists.ts";
import { answerPicture, bayesRisk, labelsOf, unseenScore } from "../../lesson/compute/classifier.ts";
import { digitReading } from "../../lesson/compute/digit.ts";
import { classifierOutputs, namedColumns, ready } from "../../lesson/compute/outputs.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import { verdictsOf } from "../../lesson/compute/verdicts.ts";
import { judgeCount, windowEdge } from "../../lesson/compute/window.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { windowKind } from "../../lesson/settings/window.ts";
import { type ErrorCurve, errorCurve, including } from "./error-curve.ts";
import { optionsOf } from "./options.ts";
import type { OwnSettings } from "./settings.ts";
import { stringFacts, stringOutputs } from "./strings/compute.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { sample, view } = data;
  const labels = labelsOf(context);
  const { strings } = data;
  const { points, h, k, shape, common, chosen, rule } = yield* optionsOf(context);
  const classifier = yield* memo.need("classifier", [chosen], () => lab.sliced.classifier(points, labels, rule));

  const judged = memo.keep("judged", [], () => lab.figures.subsample(sample.size, judgeCount(sample.size)));
  // With many features the colours are those of leaving out, wherever every point is.
  const coloursByVerdict = sample.dimensions > 2 && judged.length === sample.size;
  const picture = strings || coloursByVerdict ? undefined : yield* answerPicture(context, "regions", classifier);
  const timeline = countedSteps(context, judged.length + 1, strings || view.digits ? 0 : 1);
  const index = judged[timeline.step - 1];
  const trial =
    index === undefined
      ? undefined
      : yield* memo.need("trial", [chosen, index], function* () {
          const point = rowAt(sample, index);
          const { working, ...window } = yield* lab.sliced.trial(points, labels, chosen, index);
          return {
            index,
            at: point,
            label: at(labels, index),
            working,
            width: at(window.widths, 0),
            edge: strings || view.projected ? [] : windowEdge(context, point, window),
          };
        });

  const all = memo.later("verdicts", [chosen], () =>
    lab.sliced.leaveOneOut(points, labels, { ...chosen, mostPoints: judged.length }),
  );
  const misjudged = new Set(all && judged.slice(0, timeline.step).filter((i, n) => all.verdicts[n] !== labels[i]));
  const symbol = k ? "k" : "h";
  const tried =
    windowKind(settings) === "per-feature"
      ? undefined
      : memo.later<ErrorCurve>("curve", [common, symbol], (report) =>
          errorCurve(context, points, symbol, common, report),
        );
  const curve = tried?.best && all ? including(tried, [Number(k ?? h)], all.errors) : tried;
  const rates = curve?.errors.map((count) => count / curve.judged) ?? [];
  context.offer({
    ...(strings
      ? stringOutputs(context, strings, points, classifier, { kernel: shape.kernel, h, k })
      : classifierOutputs(context, classifier, { method: "parzen", ...shape, k })),
    trace: curve?.best ? ready(() => namedColumns({ [symbol]: curve.candidates, "error rate": rates })) : undefined,
  });
  return {
    timeline,
    widths: h === undefined ? undefined : [h].flat(),
    picture: coloursByVerdict && !strings ? { answers: all?.verdicts } : picture,
    reading: digitReading(context, classifier),
    leftOut: all && verdictsOf(context, { points: sample, labels: judged.map((i) => at(labels, i)) }, all.verdicts),
    trial,
    strings: strings && stringFacts(context, strings, points, chosen, classifier, index),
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
