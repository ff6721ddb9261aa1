import type { Exercises } from "../../lesson/exercise.ts";
import distances from "./exercises/distances.ts";
import kernels from "./exercises/kernels.ts";
import votes from "./exercises/votes.ts";
import type en from "./text/exercises.en.ts";

export default { ...votes, ...kernels, ...distances } satisfies Exercises<typeof en>;
