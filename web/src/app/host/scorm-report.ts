import { total } from "../../base/lists.ts";
import { creditFor, type Result, writtenGiven } from "../../features/exercises/homework.ts";
import { type Attempt, writeAttempt } from "./scorm-state.ts";

// What the course system is told of an attempt.

export const STATE = "cmi.suspend_data";
const [SCORE, STATUS] = ["cmi.core.score.raw", "cmi.core.lesson_status"];

type Values = Record<string, string>;

/** A student who can see the course's grades must not learn from them whether an answer that can still change is right. */
const isSecret = ({ unchecked, state }: Result) => unchecked && state === "open";

export function report(attempt: Attempt, ids: readonly string[], milliseconds: number): Values {
  const results = Object.fromEntries(Object.entries(attempt.results).filter(([id]) => ids.includes(id)));
  const score = {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    [SCORE]: String(Math.round((100 * total(Object.values(results).map(creditFor))) / ids.length)),
  };
  return {
    [STATE]: writeAttempt({ ...attempt, results }),
    ...(Object.keys(results).length > 0 && !Object.values(results).some(isSecret) && score),
    // Even before a result, since Moodle calls an attempt completed if it is left with no status.
    [STATUS]: ids.every((id) => (results[id]?.state ?? "open") !== "open") ? "completed" : "incomplete",
    "cmi.core.session_time": new Date(Math.min(milliseconds, 86_399_000)).toISOString().slice(11, 19),
    "cmi.core.exit": "suspend",
  };
}

function verdictOf(result: Result | undefined): string {
  const credit = creditFor(result);
  return !result || isSecret(result)
    ? "neutral"
    : credit === 1
      ? "correct"
      : credit === 0
        ? "wrong"
        : credit.toFixed(2);
}

/** A problem keeps its index, so that a course system's report has a column for each. Indices must come in order. */
export function interactions({ results }: Attempt, ids: readonly string[]): Values {
  if (!ids.some((id) => results[id])) return {};
  return Object.fromEntries(
    ids.flatMap((id, n) => {
      const result = results[id];
      const response = result ? writtenGiven(result).slice(0, 250) : "";
      // Less an assignment's seed, and the mark of which edition of a problem it is.
      const fields = {
        id: id.replace(/^\d+\/|~.*/g, ""),
        type: "fill-in",
        student_response: response,
        result: verdictOf(result),
      };
      return Object.entries(fields).map(([name, value]) => [`cmi.interactions.${n}.${name}`, value]);
    }),
  );
}

/** For the last word of each name, a valid value that differs from the real one. */
const NUDGES: Record<string, (value: string) => string> = {
  suspend_data: (value) => `${value} `,
  lesson_status: () => "browsed",
  exit: () => "",
  raw: (value) => Math.abs(Number(value) - 0.01).toFixed(2),
  id: (value) => `${value}_`,
  type: () => "performance",
  student_response: (value) => `${value}0`,
  result: () => "unanticipated",
};

/**
 * Moodle sends only what differs from its last commit, even if that failed, and so would answer "true" to a plain
 * retry without storing anything. Committing these first makes the real values differ.
 */
export const nudged = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, NUDGES[name.replace(/.*\./, "")]?.(value) ?? value]),
  );
