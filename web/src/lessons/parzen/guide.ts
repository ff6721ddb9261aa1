import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  window: {
    set: { data: "duda-hart", kernel: "box", h: "1", probe: "0.5", step: "last" },
    watch: "step",
    reveal: { h: "2" },
    right: 2,
  },
  bumps: { set: { data: "duda-hart", h: "0.6", step: "3" }, watch: "plots", reveal: { step: "last" }, right: 1 },
  narrow: { set: { data: "duda-hart", h: "0.8", step: "last" }, watch: "h", reveal: { h: "0.05" }, right: 0 },
  wide: { set: { data: "duda-hart", h: "0.8", step: "last" }, watch: "h", reveal: { h: "4" }, right: 2 },
  choose: { set: { data: "duda-hart", h: "0.05", step: "last" }, watch: "results", reveal: { h: "0.74" }, right: 1 },
  variable: {
    set: { data: "galaxies", h: "1000", step: "last" },
    watch: "plots",
    reveal: { window: "variable", k: "8" },
    right: 0,
  },
} satisfies Guide<OwnSettings, typeof en>;
