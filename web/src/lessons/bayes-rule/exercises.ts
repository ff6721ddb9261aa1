import type { Exercises } from "../../lesson/exercise.ts";
import counts from "./exercises/counts.ts";
import densities from "./exercises/densities.ts";
import type en from "./text/exercises.en.ts";

export default { ...counts, ...densities } satisfies Exercises<typeof en>;
