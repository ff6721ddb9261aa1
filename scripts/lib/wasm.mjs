import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { runPreset } from "./cmake.mjs";
import { root } from "./shell.mjs";

/**
 * Builds the WebAssembly module if the C++ changed, and gzips it into core.bin, which the API loads. With
 * DENSITY_LAB_PROFILE set, it keeps the names of its functions.
 */
export async function buildWasm(toolchain) {
  runPreset(toolchain, "wasm");
  const [module, named, packed] = ["core.wasm", "named.wasm", "core.bin"].map((name) =>
    join(root, "build/wasm/wasm", name),
  );
  if (process.env.DENSITY_LAB_PROFILE) return writeFileSync(packed, gzipSync(readFileSync(named)));
  const bytes = readFileSync(module);
  if (existsSync(packed) && gunzipSync(readFileSync(packed)).equals(bytes)) return;
  // Zopfli takes a few seconds to write a gzip file 5% smaller than zlib's.
  const { default: zopfli } = await import("@gfx/zopfli");
  writeFileSync(packed, await zopfli.gzipAsync(bytes, { numiterations: 15, blocksplittingmax: 0 }));
}
