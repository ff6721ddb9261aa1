import * as v from "valibot";
import type { Result } from "../exercises/homework.ts";
import { hash } from "../exercises/variants.ts";
import type { RawSettings } from "../settings/fields.ts";
import { readLink, writeLink } from "../settings/link.ts";
import type { Session } from "../shell/session.ts";

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** What `cmi.suspend_data` holds. Later releases must still read version 1. */
const suspended = v.object({
  version: v.literal(1),
  /** Where the student was, as the part of a link after `#`. */
  at: v.string(),
  results: v.record(
    v.string(),
    v.object({ state: v.picklist(["open", "right", "shown"]), tries: v.number(), given: v.optional(v.number()) }),
  ),
});

const MOST_CHARACTERS = 4096;
const SAVE_AFTER_MS = 2000;

/** The course system's API is in one of the frames above the page, or above the page that opened it. */
function findApi(): Api | undefined {
  for (const start of [window, top?.opener] as (Window | null | undefined)[]) {
    try {
      for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent)
        if ("API" in frame) return frame.API as Api;
    } catch {
      // A frame of another origin ends this way up.
    }
  }
  return undefined;
}

/** Results always fit. If the settings then do not, only the lesson and its tab are kept. */
export function suspendData(raw: RawSettings, results: Record<string, Result>): string {
  const { lesson = "", tab = "lab" } = raw;
  const written = (settings: RawSettings) => JSON.stringify({ version: 1, at: writeLink(settings), results });
  return written(raw).length <= MOST_CHARACTERS ? written(raw) : written({ lesson, tab });
}

function resumed(api: Api) {
  try {
    return v.parse(suspended, JSON.parse(api.LMSGetValue("cmi.suspend_data")));
  } catch {
    return undefined;
  }
}

/** Reports a session to the course system, if there is one. Returns the settings to open with. */
export function attend(session: Session, assigned: RawSettings): RawSettings {
  const api = findApi();
  if (!api || String(api.LMSInitialize("")) !== "true") return assigned;

  const variant = (hash(api.LMSGetValue("cmi.core.student_id")) % 999_999) + 1;
  const exercises = assigned.exercises?.split(",") ?? [];
  const earlier = resumed(api);
  session.homework[variant] = earlier?.results ?? {};
  const began = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let finished = false;

  function save(lms: Api): void {
    clearTimeout(timer);
    if (finished) return;
    const results = Object.fromEntries(
      Object.entries(session.homework[variant] ?? {}).filter(([id]) => exercises.includes(id)),
    );
    const count = (state: Result["state"]) => Object.values(results).filter((result) => result.state === state).length;
    const milliseconds = Math.min(Date.now() - began, 86_399_000);
    const values = {
      "cmi.suspend_data": suspendData(session.raw, results),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round((100 * count("right")) / Math.max(1, exercises.length))),
      "cmi.core.lesson_status": count("right") + count("shown") === exercises.length ? "completed" : "incomplete",
      "cmi.core.session_time": new Date(milliseconds).toISOString().slice(11, 19),
      "cmi.core.exit": "suspend",
    };
    for (const [name, value] of Object.entries(values)) lms.LMSSetValue(name, value);
    lms.LMSCommit("");
  }

  session.addEventListener("result", () => save(api));
  session.addEventListener("settings", () => {
    clearTimeout(timer);
    timer = setTimeout(() => save(api), SAVE_AFTER_MS);
  });
  addEventListener("pagehide", () => {
    save(api);
    if (!finished) api.LMSFinish("");
    finished = true;
  });
  const hide = [assigned.hide, "variant", "lecturer"].filter(Boolean).join();
  return {
    ...(earlier ? readLink(earlier.at) : assigned),
    exercises: exercises.join(),
    variant: String(variant),
    hide,
  };
}
