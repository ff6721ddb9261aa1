import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  fit: { set: { data: "uneven", m: "400", step: "0" }, watch: "plots", reveal: { step: "1" }, right: 1 },
  curve: { set: { data: "uneven", m: "400", step: "1" }, watch: "plots", reveal: { step: "2" }, right: 2 },
  fisher: { set: { data: "overlapping", step: "2" }, watch: "plots", reveal: { method: "fisher" }, right: 0 },
  losses: {
    set: { data: "overlapping", method: "fisher", step: "2" },
    watch: "plots",
    reveal: { losses: "1,8" },
    right: 1,
  },
  outliers: { set: { data: "outliers", method: "fisher", step: "3" }, watch: "plots", reveal: { step: "4" }, right: 0 },
} satisfies Guide<OwnSettings, typeof en>;
