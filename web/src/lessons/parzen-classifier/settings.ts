import { stakesFields } from "../../lesson/scene/priors-and-losses.ts";
import { windowFields } from "../../lesson/scene/window.ts";

export const fields = { ...windowFields, ...stakesFields };
