import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root } from "./shell.mjs";

const { configurePresets } = JSON.parse(readFileSync(join(root, "CMakePresets.json"), "utf8"));

export const PRESETS = configurePresets.filter(({ hidden }) => !hidden).map(({ name }) => name);

/** CMake remembers old tools and settings, so a preset's folder is emptied when they change. */
function emptyIfStale(preset, tools) {
  const folder = join(root, "build", preset);
  const [stamp, now] = [join(folder, "configured-with.txt"), JSON.stringify([tools, configurePresets])];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(stamp, now);
}

/** Runs a workflow of CMakePresets.json in build/<preset>. Those that lint need the folder of the linters. */
export function runPreset({ prefix, env, tool }, preset, linters) {
  announce(configurePresets.find(({ name }) => name === preset).displayName);
  emptyIfStale(preset, [prefix, linters]);
  tool("cmake", ["--workflow", "--preset", preset], { env: { ...env, DENSITY_LAB_LINTERS: linters } });
}
