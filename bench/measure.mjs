import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { installPython } from "../scripts/lib/install.mjs";

/** The best of some runs, which is the one that the machine disturbed least. */
export function timed(repeats, work) {
  let [ms, answer] = [Infinity, undefined];
  for (let n = 0; n < repeats; n++) {
    const began = performance.now();
    answer = work();
    ms = Math.min(ms, performance.now() - began);
  }
  return { ms, answer: Array.from(answer ?? []).flat(3) };
}

/** The same for a function in `peers`, such as "clustering.em", on one thread. */
export function timedInPython(repeats, name, ...args) {
  // A forced OpenBLAS kernel, which some machines set, would slow the peer unfairly.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const output = execFileSync(installPython(), ["-B", fileURLToPath(new URL("peers/time_one.py", import.meta.url))], {
    input: JSON.stringify({ name, repeats, arguments: args }),
    env: { ...env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" },
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(output);
}

export const fastest = (timings) => timings.toSorted((a, b) => a.ms - b.ms)[0];

/** The best timing of each side. They take turns, since a shared machine can run at half speed for seconds on end. */
export function inTurns(sides, turns = 4) {
  const rounds = Array.from({ length: turns }, () => sides.map((side) => side()));
  return sides.map((_, n) => fastest(rounds.map((round) => round[n])));
}

/** The largest difference between two answers, as a share of the largest value. */
export function disagreement(a, b) {
  if (a.length !== b.length || a.length === 0) return Infinity;
  const largest = (values) => values.reduce((top, value) => Math.max(top, Math.abs(value)), 0);
  return largest(a.map((value, n) => value - b[n])) / largest(b);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Prints a Markdown table a row at a time. A wrong answer fails the run; a missed target is only marked. */
export function table(...header) {
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  print(header);
  print(header.map(() => "---"));
  return (...cells) => print(cells);
}

export const verdict = (met) => (met ? "met" : "MISSED");

export function requireRight(holds, what) {
  if (holds) return;
  console.error(`WRONG: ${what}`);
  process.exitCode = 1;
}
