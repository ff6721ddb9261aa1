import { wasmBytes } from "#api/wasm-bytes.ts";
import { downloading, shared } from "../base/loader.ts";

/** The WebAssembly module, downloaded once for the whole page. */
export const moduleBytes = shared(() => downloading("estimators", wasmBytes()));
