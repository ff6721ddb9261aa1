import { FAMILIES } from "#api/names.ts";
import { at } from "../../base/lists.ts";
import { patch } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { ControlsView } from "../../lesson/lesson.ts";
import { familyControls } from "../../lesson/scene/family.ts";
import { deltaSlider } from "../../lesson/scene/mixture.ts";
import { countSlider, startControls } from "../../lesson/scene/starting-means.ts";
import { familyOf } from "../../lesson/settings/mixture.ts";
import type { Control } from "../../ui/controls/control.ts";
import type { OwnView } from "./scene.ts";
import type { OwnSettings } from "./settings.ts";
import { givenSpreads, givenWeights, isOnDiagonal } from "./start.ts";

type OwnControl = Control<OwnSettings>;

/** With more features, a matrix of boxes would not fit. */
const MOST_TYPED_FEATURES = 4;

const named = (symbol: string, rows: unknown[]) => rows.map((_, j) => symbol + subscript(j));

function weightControls({ settings, facts, text }: ControlsView<OwnView>): OwnControl[] {
  const value = (givenWeights(settings) ?? facts?.start.weights)?.map((weight) => [weight]);
  if (!value) return [];
  const change = (rows: number[][]) => patch<OwnSettings>({ weights: rows.flat() });
  return [
    {
      kind: "numbers",
      name: "weights",
      ...text.weights,
      value,
      rowNames: named("w", value),
      change,
      sumsToOne: true,
      more: true,
    },
  ];
}

/** There is a box only for each number that the family leaves free. */
function spreadControls({ settings, facts, text: { spreads: text }, data }: ControlsView<OwnView>): OwnControl[] {
  const d = data.features.length;
  const all =
    givenSpreads(settings, d) ?? facts?.start.scales ?? facts?.start.covariances?.map((matrix) => matrix.flat());
  if (!all || !FAMILIES[familyOf(settings)].spread || d > MOST_TYPED_FEATURES) return [];
  const base = { kind: "numbers", name: "covariances", rule: text.positive, more: true } as const;
  const matrices = { ...base, label: text.covariances, matrixSize: d, rule: d > 1 ? text.definite : text.positive };
  const variances = (count: number): OwnControl => ({
    ...base,
    label: text.variances,
    value: all.map((matrix) => matrix.filter((_, n) => isOnDiagonal(n, d)).slice(0, count)),
    rowNames: named("σ²", all),
    change: (rows: number[][]) =>
      patch({
        covariances: rows.map((row) =>
          Array.from({ length: d * d }, (_, n) => (isOnDiagonal(n, d) ? at(row, (n / (d + 1)) % count) : 0)),
        ),
      }),
  });
  const family = familyOf(settings);
  if (FAMILIES[family].spread === "scales")
    return [{ ...base, label: text.scales, value: all, rowNames: named("b", all) }];
  if (family === "diagonal" || family === "spherical") return [variances(family === "diagonal" ? d : 1)];
  if (family !== "shared") return [{ ...matrices, value: all, rowNames: named("Σ", all) }];
  const change = (rows: number[][]) => patch<OwnSettings>({ covariances: all.map(() => rows.flat()) });
  return [{ ...matrices, value: all.slice(0, 1), rowNames: ["Σ"], change }];
}

export function controls(view: ControlsView<OwnView>): OwnControl[] {
  const { settings, text, facts } = view;
  const hasSpread = FAMILIES[familyOf(settings)].spread !== undefined;
  const { covariances: _, ...spreadless } = text.fixed.options;
  return [
    countSlider(settings, text.k),
    deltaSlider(view),
    ...familyControls(view),
    {
      kind: "ticks",
      name: "fixed",
      ...text.fixed,
      options: hasSpread ? text.fixed.options : spreadless,
      value: settings.fixed,
      more: true,
    },
    {
      kind: "toggle",
      name: "bound",
      label: text.bound.label,
      help: text.bound.help,
      value: settings.bound,
      more: true,
    },
    ...startControls(view, settings, facts?.start.means ?? settings.means, facts?.startNumber),
    ...weightControls(view),
    ...spreadControls(view),
  ];
}
