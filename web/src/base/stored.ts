import * as v from "valibot";

/** What was stored as JSON, if it is there and has the right form. */
export function parseStored<T extends v.GenericSchema>(schema: T, json: string | null) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return result.success ? (result.output as v.InferOutput<T>) : undefined;
}

export const keysUnder = (prefix: string) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** The items of localStorage that have the right form, each by its key less the prefix. */
export function storedUnder<T extends v.GenericSchema>(prefix: string, schema: T) {
  return keysUnder(prefix).flatMap((key): [string, v.InferOutput<T>][] => {
    const item = parseStored(schema, localStorage.getItem(key));
    return item ? [[key.slice(prefix.length), item]] : [];
  });
}

/** Whether it went through. Storage may be full, and in a sandboxed frame even asking for it throws. */
export function tryStorage(use: () => void): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
