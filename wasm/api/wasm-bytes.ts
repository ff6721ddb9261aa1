import url from "../../build/wasm/wasm/core.bin?url";
import { assetBytes } from "./assets.ts";

/** The WebAssembly module. It ships gzipped under a neutral name, so it is small on any host and needs no MIME type. */
export async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const unpacked = new Blob([await assetBytes(url)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
