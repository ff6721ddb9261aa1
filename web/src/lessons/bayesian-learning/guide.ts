import type { Guide } from "../guides.ts";
import type en from "./text/guide.en.ts";

const book = { data: "duda-hart", weight: "1/3", sigma: "1", centre: "0" };
const twoUnknown = { ...book, spread: "5" };
const oneUnknown = { ...book, known: "-2", prior: "normal", spread: "3" };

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
} satisfies Guide<typeof en>;
