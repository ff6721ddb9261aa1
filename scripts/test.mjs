import { join } from "node:path";
import { findChromium, findFirefox } from "./lib/browser.mjs";
import { bundle } from "./lib/bundle.mjs";
import { buildCpp } from "./lib/cmake.mjs";
import { installPython, installToolchain, installWithApt } from "./lib/install.mjs";
import { cppFiles, tidy } from "./lib/lint-cpp.mjs";
import { announce, findProgram, runPackage } from "./lib/shell.mjs";

const toolchain = installToolchain();
const browsers = { DENSITY_LAB_CHROMIUM: await findChromium(), DENSITY_LAB_FIREFOX: findFirefox() };
installPython();
if (!findProgram(["pdflatex"])) installWithApt("texlive-latex-base");

announce("clang-format and Biome");
toolchain.tool("clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
runPackage("biome", ["ci", "--error-on-warnings"]);

const wasm = buildCpp(toolchain, "wasm");
announce("Type-checking");
runPackage("tsc", []);
await bundle(toolchain);

const [native] = ["native", "sanitized"].map((variant) => {
  const folder = buildCpp(toolchain, variant);
  announce(`Google Test, ${variant}`);
  toolchain.tool(join(folder, "tests/core/core_tests"), ["--gtest_brief=1"]);
  return folder;
});
await tidy(toolchain, native, wasm);

announce("The API in Node, the lessons' scenes, and the page in a browser");
runPackage("vitest", ["run"], { env: { ...process.env, ...browsers } });
