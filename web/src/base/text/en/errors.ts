import type { Failure } from "../../failure.ts";
import type { Download } from "../../loader.ts";

/** `name` is the feature or class at fault, as the reader knows it. */
type Explain = (failure: Failure, name: string) => string;

export const errors = {
  title: "This cannot be computed",
  restore: "Return to the defaults",
  unexpected: (message: string) => `Something went wrong inside Density Lab: ${message}`,
  downloads: {
    notes: "The notes could not be downloaded.",
    language: "The language could not be downloaded.",
    lesson: "The lesson could not be downloaded.",
    estimators: "The program that does the computing could not be downloaded.",
    exercises: "The exercises could not be downloaded.",
    data: "The data could not be downloaded.",
    files: "The part that reads and writes files could not be downloaded.",
    export: "Export could not be downloaded.",
    share: "Share could not be downloaded.",
  } satisfies Record<Download, string>,
  afterDownload: "You may be offline, or the site may have been updated. Your work is kept.",
  wrongArithmetic:
    "This browser got a known result wrong, as some on iOS 16 do, so no numbers are shown. Update it, or use another.",
  support: {
    counts:
      "This family is for counts (0, 1, 2, …), and some of these values are not counts. The Deaths and the Two coins are counts, unless they are standardised.",
    trials: "Some of these counts are greater than the number of trials.",
  },
  codes: {
    "bad-option": ({ message }) => `A setting does not suit this data: ${message}`,
    "bad-points": ({ message }) => `The points cannot be used: ${message}`,
    "too-few-points": ({ message }) => `${message} Lower k, or use more points.`,
    "constant-feature": (_, name) => `“${name}” has only one value, so no width follows from it. Untick it, or type h.`,
    "class-too-small": (_, name) =>
      `Class “${name}” has too few points for this model. Add points, or use fewer features.`,
    "bad-table": ({ message }) => message,
    "too-large": ({ message }) => `${message} Your data and settings are kept. Try fewer points or a smaller k.`,
  } satisfies Record<string, Explain> as Record<NonNullable<Failure["code"]>, Explain>,
  setting: {
    ignored: (name: string, value: string, reason: string) =>
      `The setting ${name} = “${value}” was not used. ${reason}`,
    unknown: "This lesson has no such setting.",
    number: (min: string, max: string) => `It takes a number from ${min} to ${max}.`,
    positive: "It takes a number above 0, neither vanishingly small nor astronomically large.",
    whole: (min: string, max: string) => `It takes a whole number from ${min} to ${max}.`,
    choice: (names: string) => `It takes one of: ${names}.`,
    numbers: "It takes rows of numbers, such as 1,2;3,4.",
    labelled: "This lesson needs points with classes.",
    coordinates: "This lesson needs points with coordinates. Strings are for the Parzen classifier.",
    unsuited: "This data is for other lessons.",
    wider: "This lesson needs data with more features.",
    short: (most: string) => `It takes at most ${most} letters.`,
    text: "It could not be read.",
  },
};
