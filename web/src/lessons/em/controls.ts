import type { Control } from "../../ui/controls/control.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { ControlsView } from "../../lesson/lesson.ts";
import { deltaSlider, familyChoice } from "../../lesson/scene/mixture.ts";
import { countSlider, startControls } from "../../lesson/scene/starting-means.ts";
import type { OwnView } from "./scene.ts";

/** What was typed stays on screen even while it is not yet a valid start, such as weights halfway through a change. */
function typedStart({ settings, facts, text, data }: ControlsView<OwnView>): Control[] {
  const weights = settings.weights ?? facts?.start.weights;
  const spreads =
    settings.covariances ?? facts?.start.scales ?? facts?.start.covariances?.map((matrix) => matrix.flat());
  const d = data.features.length;
  const laplace = settings.family === "laplace";
  const names = (symbol: string, rows: unknown[]) => rows.map((_, j) => symbol + subscript(j));
  const controls: Control[] = [];
  if (weights) {
    const value = weights.map((weight) => [weight]);
    controls.push({
      kind: "numbers",
      name: "weights",
      ...text.weights,
      value,
      rowNames: names("w", value),
      change: (rows) => ({ weights: rows.flat() }),
      more: true,
    });
  }
  if (spreads && d <= 4) {
    /** A covariance is symmetric, so an entry that was changed is copied across the diagonal. */
    const mirrored = (row: number[], j: number) =>
      row.map((entry, n) => {
        const across = (n % d) * d + Math.floor(n / d);
        return row[across] === spreads[j]?.[across] ? entry : Number(row[across]);
      });
    controls.push({
      kind: "numbers",
      name: "covariances",
      label: laplace ? text.scales : text.covariances,
      value: spreads,
      rowNames: names(laplace ? "b" : "Σ", spreads),
      columns: d,
      change: (rows) => ({ covariances: laplace ? rows : rows.map(mirrored) }),
      more: true,
    });
  }
  return controls;
}

export function controls(view: ControlsView<OwnView>): Control[] {
  const { settings, text, facts } = view;
  const change = (k: number) => ({ k, weights: undefined, covariances: undefined });
  return [
    { ...countSlider(settings, text.k), change },
    deltaSlider(view),
    { ...familyChoice(view), change: (family: string) => ({ family, covariances: undefined }) },
    { kind: "ticks", name: "fixed", ...text.fixed, value: settings.fixed, more: true },
    {
      kind: "toggle",
      name: "bound",
      label: text.bound.label,
      help: text.bound.help,
      value: settings.bound,
      more: true,
    },
    ...startControls(view, settings, facts?.start.means ?? settings.means),
    ...typedStart(view),
  ];
}
