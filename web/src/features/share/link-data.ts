import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { rowCount } from "#api/points.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { idOfContent } from "../../base/data/ids.ts";
import { fromSaved, toSaved } from "../../base/data/saved.ts";

// The `points` of a link: the data set as JSON, deflated, in base64url.

/** Mail, chat and course systems cut longer links short. */
export const MOST_LINK_LENGTH = 8000;

const MOST_PACKED_LENGTH = 100_000;
const MOST_UNPACKED_BYTES = 2 ** 21;

/** Nothing if the data is too large to be worth trying. */
export function packPoints(dataset: Dataset): string | undefined {
  if (rowCount(dataset.points) * dataset.names.length > 100_000) return undefined;
  const json = strToU8(JSON.stringify(toSaved({ ...dataset, title: undefined })));
  const packed = btoa(strFromU8(deflateSync(json, { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return json.length <= MOST_UNPACKED_BYTES && packed.length <= MOST_PACKED_LENGTH ? packed : undefined;
}

/** Nothing unless the points are whole, within the limits, and the very ones that `id` names. */
export function unpackPoints(packed: string, id: string): Dataset | undefined {
  if (packed.length > MOST_PACKED_LENGTH) return undefined;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // With a buffer given, fflate writes no further, and the JSON that is cut short does not parse.
    const dataset = fromSaved(JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_UNPACKED_BYTES) }))));
    return idOfContent(dataset) === id ? dataset : undefined;
  } catch {
    return undefined;
  }
}
