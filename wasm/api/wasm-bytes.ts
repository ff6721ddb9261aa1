import url from "../../build/wasm/wasm/core.wasm?url";
import { assetBytes } from "./assets.ts";

/** The WebAssembly module. It is read whole rather than streamed, so a host may send it with any MIME type. */
export const wasmBytes = () => assetBytes(url);
