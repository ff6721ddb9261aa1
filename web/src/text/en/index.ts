import { data } from "./data.ts";
import { errors } from "./errors.ts";
import { methods } from "./methods.ts";
import { shell } from "./shell.ts";

export default { ...shell, data, errors, methods };
