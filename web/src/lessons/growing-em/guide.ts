import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  inspect: { set: { data: "faithful", step: "0" }, watch: "plots", reveal: { step: "1" }, right: 1 },
  add: { set: { data: "faithful", step: "1" }, watch: "step", reveal: { step: "2" }, right: 0 },
  endless: {
    set: { data: "faithful", guard: "off", "max-k": "6", step: "2" },
    watch: "step",
    reveal: { step: "last" },
    right: 2,
  },
  guard: {
    set: { data: "faithful", guard: "off", "max-k": "6", step: "last" },
    watch: "guard",
    reveal: { guard: "on" },
    right: 0,
  },
  soon: { set: { data: "faithful", step: "last" }, watch: "r", reveal: { r: "20" }, right: 1 },
} satisfies Guide<OwnSettings, typeof en>;
