import { at } from "../lists.ts";
import en from "./en/index.ts";
import { NumberFormat } from "./number-format.ts";

export type CommonText = typeof en;

/** The shell's text and the number format of one language. */
export interface Language {
  code: string;
  text: CommonText;
  format: NumberFormat;
}

const loaders = import.meta.glob<CommonText>(["./*/index.ts", "!./en/index.ts"], { import: "default" });

export const LANGUAGES = ["en", ...Object.keys(loaders).map((path) => at(path.split("/"), 1))];

/** It comes with the page, so that there are always words to say what else could not be loaded. */
export const ENGLISH: Language = { code: "en", text: en, format: new NumberFormat("en") };

const loaded = new Map([["en", ENGLISH]]);

export const loadedLanguage = (code: string) => loaded.get(code);

export async function loadLanguage(code: string): Promise<Language> {
  const text = await loaders[`./${code}/index.ts`]?.();
  const language = loaded.get(code) ?? { code, text: text ?? en, format: new NumberFormat(code) };
  loaded.set(code, language);
  return language;
}

/** The first of the reader's languages that we have. */
export function preferredLanguage(): string {
  const wanted = (globalThis.navigator?.languages ?? []).map((tag) => at(tag.split("-"), 0));
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}
