import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function announce(text) {
  console.log(`\n▸ ${text}`);
}

export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/** Runs a program in the project's root, and ends this process if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) fail(`${[program, ...args].join(" ").slice(0, 200)} failed${error ? `: ${error.message}` : ""}`);
}

/** The path of a program that an npm package installed. */
export const packageProgram = (name) => join(root, "node_modules/.bin", name);

export function runPackage(name, args, options) {
  run(packageProgram(name), args, options);
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
