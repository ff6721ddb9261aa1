import type { Work } from "#api/work.ts";
import { STRETCH } from "./tasks.ts";

/** A longer list is one of numbers or of words, and is not looked into. */
const MOST_PARTS = 2000;

/**
 * The same message with copies of its long arrays, whose buffers are added to `transfer`. Posting would copy them in
 * one task, and again in one at the other end.
 */
export function* parcel<T>(message: T, transfer: ArrayBuffer[]): Work<T> {
  if (message instanceof Float64Array && message.length > STRETCH / 8) {
    const copy = new Float64Array(message.length);
    for (let first = 0; first < copy.length; first += STRETCH) {
      copy.set(message.subarray(first, first + STRETCH), first);
      yield first / copy.length;
    }
    transfer.push(copy.buffer);
    return copy as T;
  }
  if (Array.isArray(message) ? message.length > MOST_PARTS : message?.constructor !== Object) return message;
  const parts: [string, unknown][] = [];
  for (const [key, part] of Object.entries(message as object)) parts.push([key, yield* parcel(part, transfer)]);
  return Object.assign(Array.isArray(message) ? [] : {}, Object.fromEntries(parts)) as T;
}
