import { wasmBytes } from "#api/wasm-bytes.ts";
import { downloading } from "../base/loader.ts";

let bytes: ReturnType<typeof wasmBytes> | undefined;

/** The WebAssembly module, downloaded once for the whole page. */
export function moduleBytes(): ReturnType<typeof wasmBytes> {
  bytes ??= downloading("estimators", wasmBytes()).catch((error) => {
    bytes = undefined;
    throw error;
  });
  return bytes;
}
