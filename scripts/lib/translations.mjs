import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./shell.mjs";

/** The places where a translation lacks, or has more than, the English. */
export function differences(english, translated, place) {
  if (typeof translated !== typeof english || (translated === "" && english !== "")) return [place];
  if (typeof english !== "object") return [];
  return Object.keys({ ...english, ...translated }).flatMap((key) =>
    differences(english[key], translated[key], `${place}.${key}`),
  );
}

/** Every such place in the shell and the lessons. `load` imports a TypeScript file. */
export async function missingTranslations(load) {
  const source = join(root, "web/src");
  const languages = readdirSync(join(source, "base/text")).filter((name) => name !== "en" && !name.includes("."));
  const lessonFiles = readdirSync(join(source, "lessons"), { recursive: true }).filter((file) =>
    /\/text\/(\w+\.)?en\.ts$/.test(file),
  );
  const chapters = readdirSync(join(source, "lessons"), { recursive: true }).filter((file) =>
    /chapter\.en\.md$/.test(file),
  );
  const missing = chapters
    .flatMap((file) => languages.map((code) => join("web/src/lessons", file.replace(".en.", `.${code}.`))))
    .filter((file) => !existsSync(join(root, file)));
  for (const english of [
    join(source, "base/text/en/index.ts"),
    join(source, "base/text/en/repeat-panel.ts"),
    ...["files", "notes", "exercises/assignment"].map((feature) => join(source, "features", feature, "text/en.ts")),
    ...lessonFiles.map((file) => join(source, "lessons", file)),
  ]) {
    for (const code of languages) {
      const file = english.replace(/\ben(\.ts|\/[\w-]+\.ts)$/, `${code}$1`);
      const place = relative(root, file);
      missing.push(
        ...(existsSync(file)
          ? differences((await load(english)).default, (await load(file)).default, `${place}: `)
          : [place]),
      );
    }
  }
  return missing;
}
