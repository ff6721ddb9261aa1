import { join } from "node:path";
import { findChromium, findFirefox, hasWebKit, installWebKit } from "./lib/browser.mjs";
import { cppFiles } from "./lib/cpp-files.mjs";
import { installLinters, installPython, installToolchain, installWithApt } from "./lib/install.mjs";
import { announce, fail, findProgram, packageProgram, run, runPackage } from "./lib/shell.mjs";
import { behind, beside, failedStages, inFront } from "./lib/stages.mjs";

const toolchain = installToolchain();
const linters = join(installLinters(), "bin");
const browsers = { DENSITY_LAB_CHROMIUM: await findChromium(), DENSITY_LAB_FIREFOX: findFirefox() };
installWebKit();
installPython();
if (!findProgram(["pdflatex"])) installWithApt("texlive-latex-base");

announce("clang-format, Biome and actionlint");
toolchain.tool("clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
runPackage("biome", ["ci", "--error-on-warnings"]);
run(join(linters, "actionlint"), ["-shellcheck", join(linters, "shellcheck")]);

const cpp = (...presets) => [process.execPath, "scripts/cpp.mjs", ...presets];

async function testProduct() {
  // The test of the CMake package installs the native build.
  const native = beside("Google Test", cpp("native"));
  await inFront("The build", [process.execPath, "scripts/build.mjs"]);
  await inFront("The types", [packageProgram("tsc")]);
  await native;
  await inFront("The API, the lessons' scenes, the page and the packages", [packageProgram("vitest"), "run"], {
    ...process.env,
    ...browsers,
  });
}

async function checkCpp() {
  await behind("Google Test under ASan and UBSan", cpp("sanitized"));
  await behind("clang-tidy", cpp("lint-native", "lint-wasm"));
}

await Promise.all([testProduct(), checkCpp()]);
if (!hasWebKit()) console.log("\nWebKit was not tested, because WebKitWebDriver or Xvfb is not on PATH.");
if (failedStages().length > 0) fail(`Failed: ${failedStages().join("; ")}`);
