import type { Lesson } from "../../lesson/lesson.ts";
import { controls } from "./controls.ts";
import { type OwnView, scene } from "./scene.ts";
import { fields } from "./settings.ts";

const figure = { weights: "1/3,2/3", covariances: "1;1", fixed: "weights,covariances", delta: "1e-6" };

export default {
  fields,
  defaultData: "faithful",
  openings: {
    faithful: {
      k: "2",
      family: "gaussian",
      means: "2.3,76;4,56",
      covariances: "0.2,0,0,40;0.2,0,0,40",
      start: "1",
      point: "24",
    },
    "duda-hart": { ...figure, k: "2", family: "gaussian", means: "-0.5;4", start: "1" },
  },
  controls,
  scene,
  experiments: {
    figure: { data: "duda-hart", step: "last" },
    lowerPeak: { data: "duda-hart", ...figure, means: "1;-1", step: "last" },
    symmetric: { data: "faithful", means: "3,60;3,60", step: "last" },
    loose: { data: "faithful", means: "2.4,80;4.6,62", delta: "0.1", step: "last" },
    collapse: { data: "duda-hart", means: "0;3.9", covariances: "4;0.01", step: "last" },
    stretched: { data: "stretched", m: "400", means: "-0.5,1.2;0.5,-1.2" },
  },
} satisfies Lesson<OwnView>;
