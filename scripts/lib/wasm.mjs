import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runPreset } from "./cmake.mjs";
import { root } from "./shell.mjs";

/** Builds the WebAssembly module if the C++ changed, and gzips it into core.bin, which the API loads. */
export function buildWasm(toolchain) {
  runPreset(toolchain, "wasm");
  const module = join(root, "build/wasm/wasm/core");
  writeFileSync(`${module}.bin`, gzipSync(readFileSync(`${module}.wasm`), { level: 9, memLevel: 7 }));
}
