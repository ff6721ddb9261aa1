import type { Lesson } from "../../lesson/lesson.ts";
import { controls } from "./controls.ts";
import { type OwnView, scene } from "./scene.ts";
import { FIGURE } from "./settings.ts";

export default {
  controls,
  scene,
  experiments: {
    figure: { data: "duda-hart", step: "last" },
    lowerPeak: { data: "duda-hart", ...FIGURE, means: "1;-1", step: "last" },
    symmetric: { data: "faithful", means: "3,60;3,60", step: "last" },
    loose: { data: "faithful", means: "2.4,80;4.6,62", delta: "0.1", step: "last" },
    collapse: { data: "duda-hart", means: "0;3.9", covariances: "4;0.01", step: "last" },
    stretched: { data: "stretched", m: "400", means: "-0.5,1.2;0.5,-1.2" },
  },
} satisfies Lesson<OwnView>;
