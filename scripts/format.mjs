import { cppFiles } from "./lib/cpp-files.mjs";
import { installToolchain } from "./lib/install.mjs";
import { runPackage } from "./lib/shell.mjs";

installToolchain().tool("clang-format", ["-i", ...cppFiles()]);
runPackage("biome", ["check", "--write"]);
