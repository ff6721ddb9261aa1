import { installToolchain } from "./lib/install.mjs";
import { cppFiles } from "./lib/lint-cpp.mjs";
import { runPackage } from "./lib/shell.mjs";

installToolchain().tool("clang-format", ["-i", ...cppFiles()]);
runPackage("biome", ["check", "--write"]);
