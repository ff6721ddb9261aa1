import url from "../../build/wasm/wasm/core.bin?url";
import { unzipped } from "./assets.ts";

/** The WebAssembly module. It ships gzipped under a neutral name, so it is small on any host and needs no MIME type. */
export async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await unzipped(url)).arrayBuffer());
}
