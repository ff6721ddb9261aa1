import type { Guide } from "../../lesson/guide.ts";
import { BOOK, type OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

const twoUnknown = { ...BOOK, spread: "5" };
const oneUnknown = { ...BOOK, known: "-2", prior: "normal", spread: "3" };

export default {
  first: { set: { ...twoUnknown, step: "0" }, watch: "plots", reveal: { step: "1" }, right: 2 },
  recursion: { set: { ...oneUnknown, step: "1" }, watch: "step", reveal: { step: "last" }, right: 0 },
  predict: { set: { ...oneUnknown, step: "0" }, watch: "plots", reveal: { step: "1" }, right: 1 },
  modes: { set: { ...twoUnknown, step: "last" }, watch: "plots", reveal: { weight: "0.5" }, right: 1 },
  many: {
    set: { data: "overlapping", m: "1000", sigma: "1", known: "-1", step: "2" },
    watch: "results",
    reveal: { step: "last" },
    right: 2,
  },
} satisfies Guide<OwnSettings, typeof en>;
