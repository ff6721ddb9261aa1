import type { RawSettings } from "./fields.ts";

/** The version of the link format. A link that names none is of version 1. */
export const LINK_VERSION = "1";

/** The part of an address after `#`. */
export function writeLink(settings: RawSettings): string {
  if (Object.keys(settings).length === 0) return "";
  const { lesson, data } = settings;
  const ordered = { ...(lesson && { lesson }), ...(data && { data }), ...settings, v: LINK_VERSION };
  // These three need no escaping in a fragment, and a link is easier to read and edit with them.
  return new URLSearchParams(ordered).toString().replace(/%2C|%3B|%2F/g, decodeURIComponent);
}

export function readLink(fragment: string): RawSettings {
  return Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
}
