import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  vote: { set: { data: "ripley", h: "0.2", step: "0" }, watch: "plots", reveal: { h: "0.01" }, right: 1 },
  leaveOut: {
    set: { data: "ripley", h: "0.01", step: "0" },
    watch: "step",
    hidesResults: true,
    reveal: { step: "last" },
    right: 2,
  },
  empty: {
    set: { data: "ripley", kernel: "quartic", h: "0.4", step: "last" },
    watch: "plots",
    reveal: { h: "0.05" },
    right: 0,
  },
  neighbours: {
    set: { data: "ripley", kernel: "box", h: "0.05", step: "last" },
    watch: "plots",
    reveal: { window: "variable", k: "15" },
    right: 1,
  },
  choose: {
    set: { data: "ripley", kernel: "box", k: "1", step: "last" },
    watch: "results",
    reveal: { k: "31" },
    right: 0,
  },
} satisfies Guide<OwnSettings, typeof en>;
