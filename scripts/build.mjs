import { bundle } from "./lib/bundle.mjs";
import { buildCpp } from "./lib/cmake.mjs";
import { installToolchain } from "./lib/install.mjs";

const toolchain = installToolchain();
buildCpp(toolchain, "wasm");
await bundle(toolchain);
