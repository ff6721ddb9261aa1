import type { LeaveOneOutOptions } from "#api/leave-one-out.ts";
import { rowAt } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import { tidy } from "../../settings/numbers.ts";
import type { Context, FactsOf, Settings } from "../lesson.ts";
import { bayesRisk, labelsOf, regions, unseenScore } from "../shared/classifier-facts.ts";
import { classifierOutputs, namedColumns, ready } from "../shared/outputs.ts";
import { stakesOf } from "../shared/stakes.ts";
import { countedSteps } from "../shared/timeline.ts";
import { mostNeighbours, widthRange, windowKind } from "../shared/window.ts";
import { judgeCount, windowEdge, windowOf } from "../shared/window-facts.ts";
import type { fields } from "./settings.ts";

type Own = Context<Settings<typeof fields>>;
type Options = LeaveOneOutOptions<number>;
export type Facts = FactsOf<typeof compute>;

interface ErrorCurve {
  candidates: number[];
  /** The share of the points left out that were misjudged. */
  rates: number[];
  /** Missing while the curve is still a rough one. */
  best?: number;
}

/** The whole curve from a tenth of the points at first, and then from all. */
function* errorCurve(context: Own, options: Options, report: (rough: ErrorCurve) => void): Work<ErrorCurve> {
  const { lab, data, settings } = context;
  const variable = windowKind(settings) === "variable";
  const steps = variable
    ? lab.figures.geometricSteps(1, mostNeighbours(data.view), 40)
    : lab.figures.geometricSteps(...widthRange(data.view), 32);
  const candidates = [...new Set(steps.map((value) => (variable ? Math.round(value) : tidy(value))))];
  function* curve(mostPoints: number) {
    const { errors, best, judged } = yield* lab.sliced.leaveOneOut(data.sample, labelsOf(context), {
      ...options,
      [variable ? "k" : "h"]: candidates,
      mostPoints,
    });
    return { candidates, rates: errors.map((count) => count / judged.length), best };
  }
  const judges = judgeCount(data.sample.size);
  if (judges > 500) report({ ...(yield* curve(Math.floor(judges / 10))), best: undefined });
  return yield* curve(judges);
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { sample, view } = data;
  const labels = labelsOf(context);
  const { h, k, ...shape } = windowOf(context, true);
  const common = { ...shape, ...stakesOf(view, settings) };
  const chosen: Options = {
    ...common,
    ...(k ? { k: [k] } : typeof h === "number" ? { h: [h] } : { h: [1], widths: h }),
  };

  const classifier = yield* memo.need("classifier", [chosen], () =>
    lab.sliced.classifier(sample, labels, { method: "parzen", ...common, h, k }),
  );
  const picture = yield* regions(context, "regions", classifier);

  const judged = memo.keep("judged", [], () => lab.figures.evenlySpaced(sample.size, judgeCount(sample.size)));
  const timeline = countedSteps(context, judged.length + 1, 1);
  const index = judged[timeline.step - 1];
  const trial =
    index === undefined
      ? undefined
      : memo.keep("trial", [chosen, index], () => {
          const at = rowAt(sample, index);
          const { working, widths } = lab.figures.trial(sample, labels, chosen, index);
          return {
            index,
            at,
            label: labels[index] as number,
            working,
            width: widths[0] as number,
            edge: windowEdge(context, at, widths),
          };
        });

  const all = memo.later("verdicts", [chosen], () =>
    lab.sliced.leaveOneOut(sample, labels, { ...chosen, mostPoints: judged.length }),
  );
  const misjudged = new Set(all && judged.slice(0, timeline.step).filter((i, n) => all.verdicts[n] !== labels[i]));
  const curve =
    windowKind(settings) === "per-feature"
      ? undefined
      : memo.later<ErrorCurve>("curve", [common, k === undefined], (report) => errorCurve(context, common, report));
  context.offer({
    ...classifierOutputs(context, classifier, { method: "parzen", ...shape, k }),
    trace: curve?.best
      ? ready(() => namedColumns({ [k ? "k" : "h"]: curve.candidates, "error rate": curve.rates }))
      : undefined,
  });
  return {
    timeline,
    widths: h === undefined ? undefined : [h].flat(),
    picture,
    trial,
    judged,
    errors: all && {
      soFar: misjudged.size,
      inAll: all.errors[0] as number,
      undecided: all.verdicts.filter((verdict) => verdict < 0).length,
    },
    misjudged: view.shown.map((i) => Number(misjudged.has(i))),
    curve,
    score: unseenScore(context, "score", classifier),
    bayes: bayesRisk(context, settings.losses),
  };
}
