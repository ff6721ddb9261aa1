import createModule, { type MainModule } from "../../build/wasm/wasm/core.js";
import { HandleCache } from "./cache.ts";
import { InputError } from "./errors.ts";

export type * as Cpp from "../../build/wasm/wasm/core.js";

/** The C++ functions, each throwing what it failed with, and the objects that stay in their memory. */
export type Core = MainModule & {
  readonly cache: HandleCache;
  /** Returns its argument, unless the call that gave it failed. */
  checked<T>(result: T): T;
};

export async function startCore(wasm: Uint8Array<ArrayBuffer>): Promise<Core> {
  const compiled = await WebAssembly.compile(wasm);
  const module = await new Promise<MainModule>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(compiled, imports).then(receive, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });

  function checked<T>(result: T): T {
    const failure = module.takeFailure();
    if (!failure) return result;
    const message = String(failure.message);
    throw failure.code ? new InputError(failure.code, message, String(failure.subject)) : new Error(message);
  }

  const members = Object.entries(module).map(([name, member]) => [
    name,
    typeof member === "function" ? (...args: unknown[]) => checked(member(...args)) : member,
  ]);
  return { ...Object.fromEntries(members), cache: new HandleCache(), checked };
}
