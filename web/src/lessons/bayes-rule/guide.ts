import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  count: { set: { data: "coins", step: "0" }, watch: "plots", reveal: { step: "last" }, right: 0 },
  rule: { set: { data: "coins", step: "last", x: "3" }, watch: "step", reveal: { x: "7" }, right: 1 },
  threshold: {
    set: { data: "coins", step: "last", threshold: "1.5" },
    watch: "plots",
    reveal: { threshold: "5.5" },
    right: 2,
  },
  losses: { set: { data: "coins", step: "last" }, watch: "losses", reveal: { losses: "1,8" }, right: 0 },
  priors: { set: { data: "coins", step: "last" }, watch: "priors", reveal: { priors: "0.95,0.05" }, right: 1 },
  few: { set: { data: "coins", step: "last" }, watch: "plots", reveal: { step: "10" }, right: 2 },
} satisfies Guide<OwnSettings, typeof en>;
