import type en from "./en/index.ts";
import { NumberFormat } from "./number-format.ts";

export type CommonText = typeof en;

/** The shell's text and the number format of one language. */
export interface Language {
  code: string;
  text: CommonText;
  format: NumberFormat;
}

const loaders = import.meta.glob<CommonText>("./*/index.ts", { import: "default" });

export const LANGUAGES = Object.keys(loaders).map((path) => path.split("/")[1] as string);

export async function loadLanguage(code: string): Promise<Language> {
  const text = await (loaders[`./${code}/index.ts`] as () => Promise<CommonText>)();
  return { code, text, format: new NumberFormat(code) };
}

/** The first of the reader's languages that we have. */
export function preferredLanguage(): string {
  const wanted = (globalThis.navigator?.languages ?? []).map((tag) => tag.split("-")[0] as string);
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}
