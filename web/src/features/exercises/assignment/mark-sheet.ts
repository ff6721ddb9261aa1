import type { Lab } from "#api/lab.ts";
import { at, total } from "../../../base/lists.ts";
import { creditOf, type Given, type Mark, mark } from "../marking.ts";
import type { Problem } from "../task.ts";
import { type HandedIn, readAnswers } from "./answers-file.ts";

export const MOST_FILES = 500;

export interface Assignment {
  seed: number;
  problems: readonly Problem[];
}

/** One file. It has `marks`, for each part of each problem, unless it has a `fault`. */
export interface Script {
  file: string;
  handed?: HandedIn;
  fault?: "damaged" | "foreign" | "later" | "other";
  marks?: Mark[][];
  /** The student's numbers and the right ones, in the same way. */
  given?: Given[];
  answers?: Given[];
  /** The words for each slip that it makes, by problem. */
  slips?: string[][];
  /** Set if its copy of the assignment had other problems. */
  isStale?: boolean;
}

/** A file marked again, from nothing but its variant and its answers. */
export async function markFile(lab: Lab, { seed, problems }: Assignment, file: File): Promise<Script> {
  const handed = await readAnswers(file);
  if (typeof handed === "string") return { file: file.name, fault: handed };
  const { variant, answers } = handed;
  if (handed.seed !== seed) return { file: file.name, handed, fault: "other" };
  const tasks = await Promise.all(problems.map((problem) => problem.pose({ variant, seed })));
  const given = problems.map(({ id }) => (Object.hasOwn(answers, id) && answers[id]) || []);
  const fits = tasks.every(({ parts }, p) =>
    at(given, p).every(({ length }, n) => length === 0 || length === parts[n]?.answer.length),
  );
  if (!fits) return { file: file.name, handed, fault: "damaged" };
  const marks = tasks.map(({ parts }, p) => mark(lab, parts, at(given, p)));
  const sorted = (ids: string[]) => ids.toSorted().join();
  return {
    file: file.name,
    handed,
    marks,
    given,
    answers: tasks.map(({ parts }) => parts.map(({ answer }) => answer)),
    slips: marks.map((parts, p) => parts.flatMap(({ slip }) => (slip && at(tasks, p).hints[slip]) || [])),
    isStale: sorted(Object.keys(answers)) !== sorted(problems.map(({ id }) => id)),
  };
}

/** How a script stands to another, which is named by its file. */
export interface Likeness {
  /** A script that is `replaced`, by a later one or by a copy of itself, does not count. */
  kind: "replaced" | "namesake" | "twin";
  file: string;
}

export interface Row extends Script {
  /** From 0 to 1, for each problem. */
  credits?: number[];
  likenesses: Likeness[];
  counts: boolean;
}

const nameKey = (name: string) => name.normalize("NFKC").toLowerCase().split(/\s+/).sort().join(" ");

/** Two students may have one name, so a script replaces another only if it has the same variant too. */
function rowsOf(scripts: readonly Script[], code: string): Row[] {
  const marked = scripts
    .flatMap((script) =>
      script.marks && script.handed ? { script, ...script.handed, key: nameKey(script.handed.name) } : [],
    )
    .sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const latestOf = (one: (typeof marked)[number]) =>
    marked.find(({ key, variant }) => key === one.key && variant === one.variant);
  const standing = marked.filter((one) => latestOf(one) === one);
  const rows = marked.map((one): Row => {
    const counts = standing.includes(one);
    const like = (kind: Likeness["kind"], other?: typeof one) => (other ? [{ kind, file: other.script.file }] : []);
    const likenesses = counts
      ? [
          ...like(
            "namesake",
            standing.find((other) => other !== one && other.key === one.key),
          ),
          ...like(
            "twin",
            standing.find((other) => other !== one && other.variant === one.variant),
          ),
        ]
      : like("replaced", latestOf(one));
    return { ...one.script, credits: one.script.marks?.map(creditOf), likenesses, counts };
  });
  const { compare } = new Intl.Collator(code, { numeric: true });
  return [
    ...rows.sort((a, b) => compare(a.handed?.name ?? "", b.handed?.name ?? "")),
    ...scripts.filter(({ marks }) => !marks).map((script) => ({ ...script, likenesses: [], counts: false })),
  ];
}

export interface ProblemSummary {
  title: string;
  /** The mean credit of the scripts that count. */
  success: number;
  slip?: { hint: string; count: number };
}

export interface MarkSheet {
  rows: Row[];
  problems: ProblemSummary[];
}

export function markSheet({ problems }: Assignment, scripts: readonly Script[], code: string): MarkSheet {
  const rows = rowsOf(scripts, code);
  const counted = rows.filter(({ counts }) => counts);
  const summary = ({ title }: Problem, p: number): ProblemSummary => {
    const made = counted.flatMap(({ slips }) => at(slips, p));
    const tally = [...new Set(made)].map((hint) => ({ hint, count: made.filter((other) => other === hint).length }));
    return {
      title,
      success: total(counted.map(({ credits }) => at(credits, p))) / counted.length,
      slip: tally.sort((a, b) => b.count - a.count)[0],
    };
  };
  return { rows, problems: problems.map(summary) };
}
