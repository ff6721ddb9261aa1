import type { Language } from "../../base/text/index.ts";
import { withFrontMatter } from "./edits.ts";
import type en from "./text/en.ts";

export type NoteText = typeof en;

const texts = import.meta.glob<NoteText>("./text/*.ts", { eager: true, import: "default" });

export const noteWords = ({ code }: Language) => texts[`./text/${code}.ts`] as NoteText;

export const blankNote = (language: Language) => withFrontMatter(`# ${noteWords(language).blank}\n`, {});
