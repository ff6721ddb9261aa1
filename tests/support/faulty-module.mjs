/** The module as a faulty browser might run it: every f64x2.mul (fd f2 01) becomes an f64x2.add (fd f0 01). */
export const withWrongVectorProducts = (wasm) =>
  Uint8Array.from(wasm, (byte, n) => (wasm[n - 1] === 0xfd && byte === 0xf2 && wasm[n + 1] === 1 ? 0xf0 : byte));
