import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  assign: { set: { data: "faithful", step: "0" }, watch: "plots", reveal: { step: "1" }, right: 0 },
  update: { set: { data: "faithful", step: "1" }, watch: "step", reveal: { step: "2" }, right: 2 },
  mirror: { set: { data: "duda-hart", means: "3;2", step: "0" }, watch: "plots", reveal: { step: "last" }, right: 1 },
  trapped: {
    set: { data: "separate", means: "-2,1;4.6,-1;3.3,-2", step: "0" },
    watch: "plots",
    reveal: { step: "last" },
    right: 1,
  },
  stretched: {
    set: { data: "stretched", m: "400", means: "-0.5,1.2;0.5,-1.2", step: "0" },
    watch: "plots",
    reveal: { step: "last" },
    right: 2,
  },
} satisfies Guide<OwnSettings, typeof en>;
