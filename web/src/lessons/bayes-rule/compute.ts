import { select } from "#api/points.ts";
import { builtInTraits } from "../../base/data/catalogue.ts";
import { at } from "../../base/lists.ts";
import { labelsOf } from "../../lesson/compute/classifier.ts";
import { classColumn, modelOf, ready } from "../../lesson/compute/outputs.ts";
import { countedSteps } from "../../lesson/compute/timeline.ts";
import type { Context, FactsOf } from "../../lesson/compute.ts";
import { classOptions } from "../../lesson/settings/priors-and-losses.ts";
import type { OwnSettings } from "./settings.ts";

type Own = Context<OwnSettings>;
export type Facts = FactsOf<typeof compute>;

/** The observations in the order in which they are counted. */
function arrivals(context: Own) {
  const { lab, data } = context;
  const labels = labelsOf(context);
  if (!builtInTraits(data.view.id)?.inClassOrder) return { sample: data.sample, labels };
  const order = lab.figures.stratifiedOrder(data.sample, labels, 1);
  return { sample: lab.sample(select(data.sample, order)), labels: order.map((i) => at(labels, i)) };
}

export function* compute(context: Own) {
  const { lab, data, memo, settings } = context;
  const { size } = data.sample;
  const timeline = countedSteps(context, size + 1, Math.min(40, Math.floor(size / 2)));
  const { sample, labels } = memo.keep("arrivals", [], () => arrivals(context));
  const options = classOptions(data.view, settings);
  const { rows, ...table } = yield* memo.need("table", [options, timeline.step], () =>
    lab.sliced.frequencyTable(sample, labels, options, timeline.step),
  );
  const last = timeline.step - 1;
  const perClass = (name: string, matrix: number[][]) =>
    (data.view.classes ?? []).map((label, y) => ({
      name: `${name} (${label})`,
      values: matrix.map((row) => at(row, y)),
    }));
  context.offer({
    trace: ready(() => [
      { name: "x", values: table.values },
      ...perClass("count", table.counts),
      ...perClass("score", table.scores),
      classColumn(context, "answer", table.decisions),
    ]),
    model: ready(() => modelOf(context, { method: "frequency", classes: data.view.classes, ...table })),
  });
  return {
    timeline,
    table,
    newest: last < 0 ? undefined : { row: at(rows, last), label: at(labels, last) },
  };
}
