import { stakesFields } from "../shared/stakes.ts";
import { windowFields } from "../shared/window.ts";

export const fields = { ...windowFields, ...stakesFields };
