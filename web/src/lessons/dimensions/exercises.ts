import type { Exercises } from "../../lesson/exercise.ts";
import distances from "./exercises/distances.ts";
import formulas from "./exercises/formulas.ts";
import price from "./exercises/price.ts";
import type en from "./text/exercises.en.ts";

export default { ...formulas, ...distances, ...price } satisfies Exercises<typeof en>;
