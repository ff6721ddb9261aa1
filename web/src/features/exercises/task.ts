import { html } from "lit";
import { createLab, type Lab } from "#api/lab.ts";
import { shared } from "../../base/loader.ts";
import type { RawSettings } from "../../base/settings/fields.ts";
import type { Language } from "../../base/text/index.ts";
import { moduleBytes } from "../../engine/module.ts";
import type { Bank } from "../../lessons/exercises.ts";
import type { Plot } from "../../plots/plot.ts";
import { prose } from "../../ui/prose.ts";
import type { Table } from "../../ui/table.ts";
import type { Key } from "./marking.ts";
import { type Draw, variantOf, withNumbers, writer } from "./variants.ts";

export const USUAL_TRIES = 3;

/** One variant of a problem in one language: all that is needed to ask it, to mark it and to print it. */
export interface Task {
  title: string;
  question: unknown;
  plots: Plot[];
  tables: Table[];
  parts: (Key & { ask?: string })[];
  /** For each part. */
  tries: number;
  hints: Record<string, string>;
  /** `method` is our own prose, and `said` plain text. The working is lines of TeX. */
  solution(): { method?: string; said?: string; working: string[]; tables?: Table[] };
  /** The variant's own state of the lab, if the student may open it. */
  lab?: RawSettings;
}

/** One of the bank, or a lecturer's own. */
export interface Problem {
  id: string;
  title: string;
  pose(draw: Draw): Task | Promise<Task>;
}

/** An exercise takes microseconds, so a page's problems share estimators of their own, on this thread. */
export const loadMarker = shared(async () => createLab(await moduleBytes()));

/** Nothing if the bank has no such exercise. */
export function fromBank(lab: Lab, bank: Bank, id: string, { format }: Language) {
  const exercise = bank.get(id);
  if (!exercise) return undefined;
  const { text, tries = USUAL_TRIES } = exercise;
  function pose(draw: Draw): Task {
    const { numbers, plot, parts } = variantOf(lab, id, exercise as NonNullable<typeof exercise>, draw);
    const filled = (words: string) => withNumbers(words, numbers, format);
    return {
      title: text.title,
      question: html`<p>${prose(filled(text.ask))}</p>`,
      plots: plot ? [{ ...plot, id, summary: text.plot ?? "" }] : [],
      tables: [],
      parts: parts.map((part) => ({ ...part, ask: text.parts && filled(text.parts[part.name] ?? "") })),
      tries,
      hints: text.hints,
      solution: () => ({ method: text.method, working: parts.flatMap(({ working }) => working(writer(format))) }),
    };
  }
  return { id, title: text.title, pose } satisfies Problem;
}

/** (a), (b), … in any language. */
export const partName = (n: number) => `(${String.fromCharCode(97 + n)})`;

/** The numbers of all the parts, on one line. */
export function writtenAnswer({ parts }: Task, { format }: Language): string {
  const written = parts.map(({ answer }) => answer.map(format.number).join(format.between));
  return parts.length === 1 ? written.join() : written.map((numbers, n) => `${partName(n)} ${numbers}`).join("  ");
}
