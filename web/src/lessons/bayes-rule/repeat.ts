import type { Cpp } from "#api/core.ts";
import type { Rows } from "#api/points.ts";
import type { Work } from "#api/work.ts";
import type { Labelled } from "../../base/data/dataset.ts";
import { at, someIndices } from "../../base/lists.ts";
import type { Tone } from "../../base/palette.ts";
import { span } from "../../base/range.ts";
import { patch } from "../../base/settings/fields.ts";
import { tidy } from "../../base/settings/numbers.ts";
import { labelsOf } from "../../lesson/compute/classifier.ts";
import type { Context } from "../../lesson/compute.ts";
import { bayesError, overIdeal } from "../../lesson/repeat/classifier.ts";
import type { Repeatable, Sketch, Stroke } from "../../lesson/repeat/repeat.ts";
import { wantsSketch } from "../../lesson/repeat/truth.ts";
import { isGenerated, sampling } from "../../lesson/repeat/variations.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;

/** The points that test each table. No run draws its sample with this seed. */
const FRESH = { m: 50_000, seed: 0 };

const tableOf = ({ lab, data, settings }: Own, { points, labels }: Labelled) =>
  lab.sliced.frequencyTable(points, labels, classOptions(data.view, settings), labels.length);

/** Each class's scores. Those of a rounded feature are divided by the step, to be set against densities. */
const scoresOf = ({ values, scores, priors, roundedTo }: Cpp.FrequencyTable, tone?: Tone): Stroke[] =>
  priors.map((_, y) => ({ x: values, y: scores.map((row) => at(row, y) / (roundedTo || 1)), tone: tone ?? y }));

/** The coins have no formula in the lab, so the table of the fresh tosses stands for their truth. */
function* sketchOf(context: Own, table: Cpp.FrequencyTable, fresh: Labelled): Work<Sketch> {
  const { truth } = context.data;
  if (truth) return yield* overIdeal(context, truth, scoresOf(table), context.settings.losses);
  const large = yield* tableOf(context, fresh);
  const x = [Math.min(...large.values), Math.max(...large.values)] as const;
  return { shows: "counted", tones: "classes", frame: { x }, estimate: scoresOf(table), truth: scoresOf(large, "ink") };
}

function* testError(context: Own, { roundedTo }: Cpp.FrequencyTable, fresh: Labelled): Work<number> {
  const { lab, data, settings } = context;
  const inSteps = ({ values }: Rows) => values.map((x) => (roundedTo ? Math.round(x / roundedTo) + 0 : x));
  const options = { method: "frequency", ...classOptions(data.view, settings) } as const;
  const rule = yield* lab.sliced.classifier(
    { values: inSteps(data.sample), dimensions: 1 },
    labelsOf(context),
    options,
  );
  return (yield* rule.errors({ values: inSteps(fresh.points), dimensions: 1 }, fresh.labels)) / FRESH.m;
}

export default {
  variations(_, data) {
    const edges = data.histogram?.edges ?? [];
    return {
      ...sampling(data, ["test error"], isGenerated(data) && (data.unseen === "truth" || !data.standardised)),
      threshold: {
        kind: "threshold",
        scale: "linear",
        runs: 20,
        values: (count) => someIndices(edges.length, count).map((n) => tidy(at(edges, n), span(data.xRange) / 400)),
        patch: (threshold) => patch({ threshold, step: "last" }),
        plotted: ["threshold’s risk", "risk"],
        best: "least",
      },
    };
  },
  ignores: ["x"],
  *outcome(context) {
    const { lab, data, settings } = context;
    const table = yield* tableOf(context, { points: data.sample, labels: labelsOf(context) });
    if (settings.repeat === "threshold") {
      const below = table.values.filter((value) => value < Number(settings.threshold)).length;
      return { values: { "threshold’s risk": at(table.thresholdRisks, below), risk: table.risk } };
    }
    const fresh = data.truth?.draw(FRESH) ?? lab.figures.tossCoins(FRESH.m, FRESH.seed);
    return {
      values: { "test error": yield* testError(context, table, fresh), risk: table.risk },
      bayesError: yield* bayesError(context),
      sketch: wantsSketch(context) ? yield* sketchOf(context, table, fresh) : undefined,
    };
  },
} satisfies Repeatable<OwnSettings>;
