import type { RawSettings } from "../../base/settings/fields.ts";
import type { Result } from "../../features/exercises/homework.ts";
import type { Model } from "../model.ts";
import { type Api, commit, connect } from "./scorm-api.ts";
import { type Attempt, MOST_VARIANTS, readAttempt, writeAttempt } from "./scorm-state.ts";

const SAVE_AFTER_MS = 2000;
const [STATE, SCORE, STATUS] = ["cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"];

const drawVariant = () => 1 + Math.floor(Math.random() * MOST_VARIANTS);

const isFinished = (results: Record<string, Result>, exercises: readonly string[]) =>
  exercises.every((id) => (results[id]?.state ?? "open") !== "open");

function report(attempt: Attempt, exercises: readonly string[], milliseconds: number): Record<string, string> {
  const results = Object.fromEntries(Object.entries(attempt.results).filter(([id]) => exercises.includes(id)));
  const right = Object.values(results).filter(({ state }) => state === "right").length;
  const score = {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    [SCORE]: String(Math.round((100 * right) / exercises.length)),
  };
  return {
    [STATE]: writeAttempt({ ...attempt, results }),
    ...(Object.keys(results).length > 0 && score),
    // Even before a result, since Moodle calls an attempt completed if it is left with no status.
    [STATUS]: isFinished(results, exercises) ? "completed" : "incomplete",
    "cmi.core.session_time": new Date(Math.min(milliseconds, 86_399_000)).toISOString().slice(11, 19),
    "cmi.core.exit": "suspend",
  };
}

/**
 * Moodle sends only what differs from its last commit, even if that failed, and so would answer "true" to a plain
 * retry without storing anything. Committing these first makes the real values differ.
 */
function nudged(values: Record<string, string>): Record<string, string> {
  const score = values[SCORE];
  return {
    [STATE]: `${values[STATE]} `,
    [STATUS]: "browsed",
    "cmi.core.exit": "",
    ...(score && { [SCORE]: Math.abs(Number(score) - 0.01).toFixed(2) }),
  };
}

function record(api: Api, model: Model, variant: number, exercises: readonly string[]): void {
  const { homework } = model;
  const began = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (homework.keeping === "ended") return;
    const attempt = { variant, settings: model.state.settings, results: homework.results[variant] ?? {} };
    const values = report(attempt, exercises, Date.now() - began);
    if (homework.keeping === "failed") commit(api, nudged(values));
    homework.set({ keeping: commit(api, values) ? "recorded" : "failed" });
  }

  homework.set({ keeper: { save } });
  model.addEventListener("settings", () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  addEventListener("online", save);
  // The page may come back from the browser's cache, but its sitting does not: a later one may have saved more.
  const leave = () => {
    save();
    homework.set({ keeping: "ended" });
    api.LMSFinish("");
  };
  addEventListener("pagehide", leave, { once: true });
  save();
}

/** Opens a lab as a SCORM activity, and reports it to the course system if this sitting counts. */
export function startScorm(model: Model, assigned: RawSettings): void {
  const api = connect();
  const value = (name: string) => String(api?.LMSGetValue(name) ?? "");
  const exercises = assigned.exercises?.split(",") ?? [];
  const mode = value("cmi.core.lesson_mode");
  const counts = api && mode !== "browse" && mode !== "review" && value("cmi.core.credit") !== "no-credit";
  const earlier = readAttempt(value(STATE), value("cmi.core.student_id"));
  const reviews = mode === "review" && earlier !== undefined;

  // A sitting that does not count takes a variant that no attempt can have.
  const { variant, settings, results } = ((counts || reviews) && earlier) || {
    variant: drawVariant() + (counts ? 0 : MOST_VARIANTS),
    settings: assigned,
    results: {},
  };
  const hide = [...new Set([...(assigned.hide?.split(",") ?? []), "variant", "lecturer"])].join();
  model.open({ ...settings, exercises: exercises.join(), hide });
  model.homework.set({ variant, results: { [variant]: results } });
  // Otherwise nothing is written, and LMSFinish is not called either: Moodle would store the attempt as completed.
  if (counts) record(api, model, variant, exercises);
  else model.homework.set({ keeping: reviews ? "review" : api ? "preview" : "no-system" });
}
