/** The run-time of SCORM 1.2. Its calls answer "true" or "false". */
export interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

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

function succeeds(call: () => string): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** Nothing if there is no course system, or it will not begin. */
export function connect(): Api | undefined {
  const api = findApi();
  return api && succeeds(() => api.LMSInitialize("")) ? api : undefined;
}

/** Whether the course system took all the values. SCORM does not oblige it to take the `optional` ones. */
export function commit(api: Api, values: Record<string, string>, optional: Record<string, string>): boolean {
  for (const [name, value] of Object.entries(optional)) succeeds(() => api.LMSSetValue(name, value));
  const taken = Object.entries(values).map(([name, value]) => succeeds(() => api.LMSSetValue(name, value)));
  return succeeds(() => api.LMSCommit("")) && taken.every(Boolean);
}
