import type { Lesson } from "../../lesson/lesson.ts";
import { lossControls } from "../../lesson/scene/priors-and-losses.ts";
import { type OwnView, scene } from "./scene.ts";

export default {
  controls(view) {
    const { settings, text } = view;
    return [
      { kind: "choice", name: "method", ...text.method, value: settings.method },
      ...lossControls(view, settings),
      {
        kind: "slider",
        name: "ratio",
        symbol: "r",
        ...text.ratio,
        value: settings.ratio,
        min: 2,
        max: 10_000,
        scale: "log",
      },
    ];
  },
  scene,
  experiments: {
    dragged: { data: "outliers", method: "fisher", step: "last" },
    uneven: { data: "uneven", m: "400", step: "2" },
    iris: { data: "iris", method: "fisher", step: "2" },
    costly: { data: "overlapping", method: "fisher", losses: "1,8", step: "2" },
    moons: { data: "moons", step: "2" },
  },
} satisfies Lesson<OwnView>;
