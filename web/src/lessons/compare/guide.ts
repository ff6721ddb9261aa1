import type { Guide } from "../../lesson/guide.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/guide.en.ts";

export default {
  floor: {
    set: { data: "overlapping", m: "2000", "a-method": "fisher", "b-method": "gaussian", step: "0" },
    watch: "step",
    reveal: { step: "last" },
    right: 1,
  },
  right: {
    set: { data: "stretched", m: "1000", "a-method": "fisher", "b-method": "neighbours", step: "last" },
    watch: "step",
    reveal: { step: "1" },
    right: 0,
  },
  wrong: {
    set: { data: "moons", m: "1000", "a-method": "gaussian", "b-method": "parzen", step: "0" },
    watch: "step",
    reveal: { step: "last" },
    right: 2,
  },
  mixture: {
    set: { data: "ripley", "a-method": "gaussian", "b-method": "mixture", "b-k": "1", step: "last" },
    watch: "results",
    reveal: { "b-k": "bic" },
    right: 1,
  },
  counting: {
    set: { data: "overlapping", "a-method": "gaussian", "b-method": "parzen", step: "last" },
    watch: "step",
    reveal: { "a-method": "frequency" },
    right: 2,
  },
} satisfies Guide<OwnSettings, typeof en>;
