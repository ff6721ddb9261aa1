import type { Exercises } from "../../lesson/exercise.ts";
import errors from "./exercises/errors.ts";
import models from "./exercises/models.ts";
import trials from "./exercises/trials.ts";
import type en from "./text/exercises.en.ts";

export default { ...trials, ...errors, ...models } satisfies Exercises<typeof en>;
