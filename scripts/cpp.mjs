import { PRESETS, runPreset } from "./lib/cmake.mjs";
import { installLinters, installToolchain } from "./lib/install.mjs";
import { fail } from "./lib/shell.mjs";

// `npm run cpp -- native sanitized` runs those presets with the pinned tools.

const asked = process.argv.slice(2);
if (asked.length === 0 || !asked.every((preset) => PRESETS.includes(preset)))
  fail(`Name one or more presets: ${PRESETS.join(", ")}`);

const toolchain = installToolchain();
for (const preset of asked) runPreset(toolchain, preset, preset.startsWith("lint") ? installLinters() : undefined);
