import { bundle } from "./lib/bundle.mjs";
import { buildCpp } from "./lib/cmake.mjs";
import { installToolchain } from "./lib/install.mjs";

buildCpp(installToolchain(), "wasm");
await bundle();
