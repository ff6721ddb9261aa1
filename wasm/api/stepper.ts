import type { Core } from "./core.ts";
import type { Method, State } from "./run.ts";
import { type CppWork, SLICE_MS, type Work } from "./work.ts";

export type Steps<S> = Pick<Method<S, unknown>, "start" | "more" | "during">;

/** Makes the C++ work that reports the states after these, or all of them if there are none yet. */
type TakeUp<S> = (states: readonly S[], report: (state: S) => void) => CppWork<void>;

/** A run cannot be taken up again from the middle of an iteration. */
export const isMidway = ({ phase, stop }: State) => !stop && (phase === "assign" || phase === "maximize");

/**
 * A run that stays in the module between calls, with about `bytes` of labels or responsibilities. If it is dropped
 * from there, it is taken up again and gives the same states. This works until it has the first.
 */
export function* stepper<S extends State>(
  core: Core,
  bytes: number,
  takeUp: TakeUp<S>,
  known: readonly S[] = [],
): Work<Steps<S>> {
  let soFar = known;
  let fresh: S[] = [];
  const cached = core.cache.add(bytes, () => {
    fresh = [];
    return takeUp(soFar, (state) => fresh.push(state));
  });

  function more(states: readonly S[]): S[] {
    if (states.length < known.length) return known.slice(states.length, states.length + 1);
    soFar = states;
    const work = cached();
    if (!work.advance()) {
      try {
        core.checked(work.finish());
      } finally {
        cached.drop();
      }
    }
    const last = fresh.at(-1);
    return last && !isMidway(last) ? fresh.splice(0) : [];
  }

  /** Work that is abandoned frees the run, which on a large sample takes much of the memory. */
  function* during<T>(work: Work<T>, keepOnceDone = false): Work<T> {
    let keep = false;
    try {
      const result = yield* cached.during(work);
      keep = keepOnceDone;
      return result;
    } finally {
      if (!keep) cached.drop();
    }
  }

  function* first(): Work<S> {
    for (let deadline = performance.now() + SLICE_MS; ; ) {
      const [start] = more([]);
      if (start) return start;
      if (performance.now() < deadline) continue;
      yield cached().progress();
      deadline = performance.now() + SLICE_MS;
    }
  }

  return { start: known[0] ?? (yield* during(first(), true)), more, during };
}
