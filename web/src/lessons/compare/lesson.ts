import type { Control } from "../../ui/controls/control.ts";
import type { ControlsView, Lesson } from "../../lesson/lesson.ts";
import { mostNeighbours, widthRange } from "../../lesson/scene/window.ts";
import { type OwnView, scene } from "./scene.ts";
import { fields, SIDES, type Side, sideOf } from "./settings.ts";

function sideControls({ settings, text, common, data, facts }: ControlsView<OwnView>, side: Side): Control[] {
  const { method, h, k, kernel } = sideOf(settings, side);
  const own = (label: string) => `${label} (${text.sides[side].toLowerCase()})`;
  const { window, kernel: kernels } = common.methods;
  const change = (value: string) => ({
    [`${side}-method`]: value,
    [`${side}-k`]: undefined,
    [`${side}-kernel`]: undefined,
  });
  const controls: Control[] = [
    { kind: "choice", name: `${side}-method`, label: text.sides[side], options: text.methods, value: method, change },
  ];

  if (method === "parzen") {
    const [min, max] = widthRange(data);
    const help = h ? window.h.help : text.tuned;
    controls.push({
      kind: "slider",
      name: `${side}-h`,
      symbol: "h",
      label: own(window.h.label),
      help,
      value: h ?? facts?.[side].h ?? min,
      min,
      max,
      scale: "log",
    });
    if (h)
      controls.push({ kind: "button", name: `${side}-h`, label: own(text.tune), patch: { [`${side}-h`]: undefined } });
  }
  if (method === "neighbours")
    controls.push({
      kind: "slider",
      name: `${side}-k`,
      symbol: "k",
      label: own(window.k.label),
      help: window.k.help,
      value: Number(k) || 1,
      min: 1,
      max: mostNeighbours(data),
      scale: "whole",
    });
  if (method === "mixture") {
    const counts = Object.fromEntries([1, 2, 3, 4, 5, 6, Number(k) || 1].map((count) => [count, String(count)]));
    controls.push({
      kind: "choice",
      name: `${side}-k`,
      label: own("k"),
      help: text.components.help,
      options: { ...counts, ...text.components.options },
      value: String(k),
    });
  }
  if (method === "parzen" || method === "neighbours")
    controls.push({
      kind: "choice",
      name: `${side}-kernel`,
      label: own(kernels.label),
      help: kernels.help,
      options: kernels.names,
      value: kernel,
      more: true,
    });
  return controls;
}

export default {
  fields,
  defaultData: "ripley",
  accepts: ({ labelled }) => labelled,
  measuresDistance: (settings) =>
    SIDES.some((side) => ["parzen", "neighbours"].includes(sideOf(settings, side).method)),
  openings: { iris: { features: "3,4" } },
  controls: (view) => SIDES.flatMap((side) => sideControls(view, side)),
  scene,
  experiments: {
    right: { data: "stretched", m: "1000", "a-method": "fisher", "b-method": "neighbours", step: "1" },
    wrong: { data: "moons", m: "1000", "a-method": "gaussian", "b-method": "parzen", step: "last" },
    mixture: { data: "ripley", "a-method": "gaussian", "b-method": "mixture", "b-k": "bic", step: "last" },
    counting: { data: "overlapping", "a-method": "frequency", "b-method": "parzen", step: "last" },
  },
} satisfies Lesson<OwnView>;
