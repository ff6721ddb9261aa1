/** A module whose one function makes a vector and drops it. */
const SIMD_PROBE = "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x09\x01\x07\0\x41\0\xfd\x11\x1a\x0b";

const bytes = Uint8Array.from(SIMD_PROBE, (letter) => letter.charCodeAt(0));

/** Whether this browser can run the lab. */
export const isSupported = Boolean(globalThis.WebAssembly?.validate(bytes)) && "toSorted" in Array.prototype;
