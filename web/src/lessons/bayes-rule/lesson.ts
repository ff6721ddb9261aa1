import type { Lesson } from "../../lesson/lesson.ts";
import { lossControls, priorControls } from "../../lesson/scene/priors-and-losses.ts";
import { layout, type OwnView, scene } from "./scene.ts";
import { fields } from "./settings.ts";

export default {
  fields,
  defaultData: "coins",
  accepts: ({ labelled }) => labelled,
  oneFeature: true,
  controls(view) {
    const { settings, facts, text } = view;
    const controls = [...priorControls(view, settings, facts?.table.priors), ...lossControls(view, settings)];
    if (!facts) return controls;
    const boxes = {
      threshold: layout({ ...view, facts }).threshold,
      x: settings.x ?? Number(facts.table.values[facts.newest?.row ?? 0]),
    };
    const box = (name: keyof typeof boxes) =>
      ({
        kind: "numbers",
        name,
        ...text[name],
        value: [[boxes[name]]],
        rowNames: ["x"],
        change: (rows: number[][]) => ({ [name]: rows.flat() }),
        more: true,
      }) satisfies (typeof controls)[number];
    return [...controls, box("threshold"), box("x")];
  },
  scene,
  experiments: {
    beat: { data: "coins", threshold: "7.5", step: "last" },
    costly: { data: "coins", losses: "1,8", step: "last" },
    rare: { data: "coins", priors: "0.95,0.05", step: "last" },
    few: { data: "coins", step: "10" },
    three: { data: "iris", features: "3", step: "last" },
  },
} satisfies Lesson<OwnView>;
