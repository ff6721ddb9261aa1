import type { Exercises } from "../../lesson/exercise.ts";
import line from "./exercises/line.ts";
import plane from "./exercises/plane.ts";
import windows from "./exercises/windows.ts";
import type en from "./text/exercises.en.ts";

export default { ...windows, ...line, ...plane } satisfies Exercises<typeof en>;
