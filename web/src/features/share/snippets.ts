import { writeCsv } from "#api/tables/write.ts";
import { tableOf } from "../../base/data/columns.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import { idOfContent } from "../../base/data/ids.ts";
import { pageSettings } from "../../base/settings/common.ts";
import { applyPatch, type RawSettings } from "../../base/settings/fields.ts";
import { LINK_VERSION, writeLink } from "../../base/settings/link.ts";
import { MOST_LINK_LENGTH, packPoints } from "./link-data.ts";

/** More than this is too much to paste into a page. */
const MOST_INLINE_NUMBERS = 20_000;

export const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const attribute = (name: string, value: string) => `${name}="${escaped(value).replaceAll('"', "&quot;")}"`;

/** Own data goes by its content, since the id of a drawing means something only in this browser. */
function portable(settings: RawSettings, dataset?: Dataset): RawSettings {
  return applyPatch(settings, {
    v: undefined,
    points: undefined,
    editing: undefined,
    ...(dataset && { data: idOfContent(dataset) }),
  });
}

/** What a link, a snippet or a file is to hold. Only a lab holds own data, and homework never the lecturer's key. */
export function toShare(sound: RawSettings, hidden: readonly string[], own?: Dataset) {
  const isHomework = sound.tab === "exercises";
  const isChapter = sound.tab === "read";
  const dataset = isHomework || isChapter ? undefined : own;
  // A start or a width would give something of the points away too.
  const kept =
    isChapter || (isHomework && own)
      ? applyPatch(pageSettings(sound), { lesson: sound.lesson, tab: sound.tab, set: sound.set })
      : sound;
  const hide = [...new Set([...hidden, ...(isHomework || sound.exercises ? ["lecturer"] : [])])];
  const settings = applyPatch(portable(kept, dataset), { hide: hide.length > 0 ? hide : undefined });
  return { settings, dataset, isHomework };
}

/** The address of a page or a folder, as it was typed. Nothing if it is no address. */
export function hostAddress(typed: string): string | undefined {
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(typed.trim()) ? typed : `https://${typed.trim()}`);
    if (!/(\/|\.(x?html?|php|aspx?))$/i.test(url.pathname)) url.pathname += "/";
    return /^(https?|file):/.test(url.href) ? url.href.split("#")[0] : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the data does not fit in a link. */
export function linkTo(address: string, settings: RawSettings, dataset?: Dataset): string | undefined {
  const points = dataset && packPoints(dataset);
  const link = `${address}#${writeLink(applyPatch(portable(settings, dataset), { points }))}`;
  return !dataset || (points && link.length <= MOST_LINK_LENGTH) ? link : undefined;
}

/** The site's files come from its own origin, so unlike the single file it must be allowed to keep that. */
export function frameSnippet(link: string, isSingleFile: boolean): string {
  const sandbox = `allow-scripts allow-downloads allow-modals${isSingleFile ? "" : " allow-same-origin"}`;
  return `<iframe ${attribute("src", link)} title="Density Lab" width="100%" height="760" sandbox="${sandbox}" allow="clipboard-write"></iframe>`;
}

/** Nothing if the data is a photograph, or too large to stand inside the element. */
export function elementSnippet(script: string, settings: RawSettings, dataset?: Dataset): string | undefined {
  if (dataset && (dataset.image || dataset.points.values.length > MOST_INLINE_NUMBERS)) return undefined;
  let attributes = applyPatch(portable(settings), { v: LINK_VERSION });
  let content = "";
  if (dataset) {
    const { names, classes, labels, frame } = dataset;
    const columns = tableOf(dataset);
    content = `\n${escaped(writeCsv(columns))}`;
    // A name is looked for before a place, so where a column is called 2, the second is written 02.
    const reference = (c: number, place = String(c + 1)): string =>
      names.includes(place) ? reference(c, `0${place}`) : place;
    attributes = applyPatch(attributes, {
      data: undefined,
      columns: names.map((_, f) => reference(f)),
      label: labels ? reference(names.length) : "none",
      classes: labels && JSON.stringify(classes),
      frame,
      total: "keep",
    });
  }
  const written = Object.entries(attributes).map(([name, value]) => attribute(name, value));
  return `<script ${attribute("src", script)}></script>\n<density-lab ${written.join(" ")}>${content}</density-lab>`;
}
