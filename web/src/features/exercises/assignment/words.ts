import type { Language } from "../../../base/text/index.ts";
import type en from "./text/en.ts";

const texts = import.meta.glob<typeof en>("./text/*.ts", { eager: true, import: "default" });

export const assignmentWords = ({ code }: Language) => texts[`./text/${code}.ts`] as typeof en;
