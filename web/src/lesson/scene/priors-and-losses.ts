import type { Control } from "../../ui/controls/control.ts";
import type { ShownData } from "../../base/data/view.ts";
import { list, number, ofData, type Values } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { AnyView } from "./data-plot.ts";

// The priors and losses of the Bayes rule, a number for each class.

export const stakesFields = { priors: ofData(list(number(1e-9, 1))), losses: ofData(list(number(1e-9, 1e9))) };

export type StakesSettings = Values<typeof stakesFields>;

/** Sliders for more classes than this would crowd the panel. */
const MOST_SLIDERS = 3;

export const className = ({ classes }: ShownData, y: number) => classes?.[y] ?? "";

/** The options that tell the API of the classes, which a lesson knows by their indices. */
export function stakesOf({ classes = [] }: ShownData, { priors, losses }: Partial<StakesSettings> = {}) {
  const byClass = (values?: number[]) => values && Object.fromEntries(values.entries());
  return { classes: [...classes.keys()], priors: byClass(priors), losses: byClass(losses) };
}

function perClass(name: string, label: string, symbol: string, values: number[]): Control {
  const rowNames = values.map((_, y) => symbol + subscript(y));
  return {
    kind: "numbers",
    name,
    label,
    rowNames,
    value: values.map((value) => [value]),
    change: (rows) => ({ [name]: rows.flat() }),
    more: true,
  };
}

export function lossControls({ common, data }: AnyView, settings: StakesSettings): Control[] {
  const text = common.methods.classes;
  const losses = (data.classes ?? []).map((_, y) => settings.losses?.[y] ?? 1);
  if (losses.length > MOST_SLIDERS) return [perClass("losses", text.losses, "λ", losses)];
  return losses.map((value, y) => ({
    kind: "slider",
    name: "losses",
    symbol: `λ${subscript(y)}`,
    label: text.loss(className(data, y)),
    help: y === losses.length - 1 ? text.lossHelp : undefined,
    value,
    min: 0.1,
    max: 10,
    scale: "log",
    change: (loss) => ({ losses: losses.with(y, loss) }),
  }));
}

/** `inUse` are the priors that the sample gives. */
export function priorControls(
  { common, data }: AnyView,
  settings: StakesSettings,
  inUse: number[] | undefined,
): Control[] {
  const text = common.methods.classes;
  const priors = settings.priors ?? inUse;
  if (!priors) return [];
  const change = (first: number) => ({ priors: [first, Number((1 - first).toPrecision(12))] });
  const label = text.prior(className(data, 0));
  const own: Control =
    priors.length === 2
      ? {
          kind: "slider",
          name: "priors",
          symbol: "P",
          label,
          help: text.priorHelp,
          value: priors[0] as number,
          min: 0.01,
          max: 0.99,
          scale: "linear",
          change,
        }
      : perClass("priors", text.priors, "P", priors);
  return settings.priors
    ? [own, { kind: "button", name: "priors", label: text.samplePriors, patch: { priors: undefined } }]
    : [own];
}
