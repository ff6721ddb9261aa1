import { WRONG_ARITHMETIC } from "#api/self-check.ts";
import { coordinateName } from "../data/names.ts";
import type { ShownData } from "../data/view.ts";
import type { Failure } from "../failure.ts";
import { DownloadError } from "../loader.ts";
import type { Problem } from "../settings/fields.ts";
import type { CommonText, Language } from "./index.ts";

/** What a setting would have accepted. */
export function explainExpectation({ expects }: Problem, { text, format }: Language): string {
  const { setting } = text.errors;
  if (!expects) return setting.unknown;
  // Such limits are only those of the arithmetic.
  if (expects.kind === "number" && expects.min > 0 && expects.min < 1e-100 && expects.max > 1e100)
    return setting.positive;
  if ("min" in expects) return setting[expects.kind](format.editable(expects.min), format.editable(expects.max));
  if ("most" in expects) return setting.short(format.count(expects.most));
  return "names" in expects ? setting.choice(expects.names.join(", ")) : setting[expects.kind];
}

export function explainProblem(problem: Problem, language: Language): string {
  const cut = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return language.text.errors.setting.ignored(
    cut(problem.name),
    cut(problem.value),
    explainExpectation(problem, language),
  );
}

export function explainFailure(failure: Failure, data: ShownData | undefined, { text }: Language): string {
  if (!failure.code) return text.errors.unexpected(failure.message);
  if (failure.code === "too-few-points" && failure.subject === "" && !data) return text.own.noPoints;
  if (failure.code === "bad-points" && (failure.subject === "counts" || failure.subject === "trials"))
    return text.errors.support[failure.subject];
  const index = Number(failure.subject);
  const name = failure.code === "constant-feature" ? data && coordinateName(text, data, index) : data?.classes?.[index];
  return text.errors.codes[failure.code](failure, name ?? failure.subject);
}

export const isWrongArithmetic = (error: unknown) => String(error).endsWith(WRONG_ARITHMETIC);

/** Why a part of the page could not be loaded, or could not do its work. */
export function explainError(error: unknown, { text: { errors } }: Language): string {
  if (error instanceof DownloadError) return `${errors.downloads[error.what]} ${errors.afterDownload}`;
  return isWrongArithmetic(error) ? errors.wrongArithmetic : errors.unexpected(String(error));
}

/** The first few of `count` line numbers. */
export const lineList = (lines: readonly number[] | Int32Array, count: number) =>
  lines.slice(0, 12).join(", ") + (count > 12 ? ", …" : "");

/** Says why the data that the settings name is not at hand. */
export type DataFault = (text: CommonText) => string;

/** A title may already end in a question mark. */
export const asSentence = (words: string) => (/[.?!]$/.test(words) ? words : `${words}.`);
