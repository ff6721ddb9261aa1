import type { RawSettings } from "./fields.ts";

/** The version of the link format. Every link that the page writes names it, and one that names none is the latest. */
export const LINK_VERSION = "4";

export const VERSIONS = ["1", "2", "3", LINK_VERSION] as const;

/** The part of an address after `#`. */
export function writeLink(settings: RawSettings): string {
  const { lesson, data, points, ...rest } = settings;
  // The data goes last, so that a link cut short is found to be damaged.
  const ordered = {
    ...(lesson && { lesson }),
    ...(data && { data }),
    ...rest,
    v: LINK_VERSION,
    ...(points && { points }),
  };
  // These three need no escaping in a fragment, and a link is easier to read and edit with them.
  return new URLSearchParams(ordered).toString().replace(/%2C|%3B|%2F/g, decodeURIComponent);
}

export function readLink(fragment: string): RawSettings {
  return Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
}
