import type { RawSettings } from "../../base/settings/fields.ts";
import { drawVariant, MOST_VARIANTS } from "../../features/exercises/homework.ts";
import type { Model } from "../model.ts";
import { type Api, commit, connect } from "./scorm-api.ts";
import { interactions, nudged, report, STATE } from "./scorm-report.ts";
import { readAttempt } from "./scorm-state.ts";

const SAVE_AFTER_MS = 2000;

function record(api: Api, model: Model, variant: number, exercises: readonly string[]): void {
  const { homework } = model;
  const began = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (homework.keeping === "ended") return;
    const attempt = { variant, settings: model.state.settings, results: homework.results[variant] ?? {} };
    const values = report(attempt, exercises, Date.now() - began);
    const details = interactions(attempt, exercises);
    if (homework.keeping === "failed") commit(api, nudged(values), nudged(details));
    homework.set({ keeping: commit(api, values, details) ? "recorded" : "failed" });
  }

  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  homework.set({ keeper: { save, saveSoon } });
  model.addEventListener("settings", saveSoon);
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
export function startScorm(model: Model, assigned: RawSettings, problems?: readonly string[]): void {
  const api = connect();
  const value = (name: string) => String(api?.LMSGetValue(name) ?? "");
  const exercises = problems ?? assigned.exercises?.split(",") ?? [];
  const mode = value("cmi.core.lesson_mode");
  const counts = api && mode !== "browse" && mode !== "review" && value("cmi.core.credit") !== "no-credit";
  const earlier = readAttempt(value(STATE), value("cmi.core.student_id"), exercises);
  const reviews = mode === "review" && earlier !== undefined;

  // A sitting that does not count takes a variant that no attempt can have.
  const { variant, settings, results } = ((counts || reviews) && earlier) || {
    variant: drawVariant() + (counts ? 0 : MOST_VARIANTS),
    settings: assigned,
    results: {},
  };
  const hide = [...new Set([...(assigned.hide?.split(",") ?? []), "variant", "lecturer"])].join();
  model.open({ ...settings, ...(!problems && { exercises: exercises.join() }), hide });
  model.homework.set({ variant, results: { [variant]: results } });
  // Otherwise nothing is written, and LMSFinish is not called either: Moodle would store the attempt as completed.
  if (counts) record(api, model, variant, exercises);
  else model.homework.set({ keeping: reviews ? "review" : api ? "preview" : "no-system" });
}
