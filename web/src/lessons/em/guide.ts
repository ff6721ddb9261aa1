import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  expect: {
    set: { data: "duda-hart", means: "-1;2", covariances: "1;1", point: "12", step: "0" },
    watch: "step",
    reveal: { step: "1" },
    right: 1,
  },
  weights: {
    set: { data: "duda-hart", means: "-1;2", covariances: "1;1", point: "12", step: "1" },
    watch: "step",
    reveal: { step: "2" },
    right: 2,
  },
  means: { set: { data: "faithful", step: "1" }, watch: "plots", reveal: { step: "2" }, right: 0 },
  bound: { set: { data: "faithful", bound: "on", step: "3" }, watch: "plots", reveal: { step: "4" }, right: 1 },
  peaks: {
    set: {
      data: "duda-hart",
      weights: "1/3,2/3",
      covariances: "1;1",
      fixed: "weights,covariances",
      means: "1;-1",
      step: "0",
    },
    watch: "plots",
    reveal: { step: "last" },
    right: 1,
  },
  symmetric: {
    set: { data: "faithful", means: "3,60;3,60", step: "0" },
    watch: "plots",
    reveal: { step: "last" },
    right: 0,
  },
  collapse: {
    set: { data: "duda-hart", means: "0;3.9", covariances: "4;0.01", step: "0" },
    watch: "step",
    reveal: { step: "last" },
    right: 2,
  },
} satisfies Guide<OwnSettings, typeof en>;
