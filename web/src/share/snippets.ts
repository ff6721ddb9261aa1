import { toLists } from "#api/points.ts";
import { writeCsv } from "#api/tables/write.ts";
import type { Dataset } from "../data/dataset.ts";
import { idOfContent } from "../own-data/shelf.ts";
import { applyPatch, type RawSettings } from "../settings/fields.ts";
import { writeLink } from "../settings/link.ts";
import { MOST_LINK_LENGTH, packPoints } from "./link-data.ts";

/** More than this is too much to paste into a page. */
const MOST_INLINE_NUMBERS = 20_000;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const attribute = (name: string, value: string) => `${name}="${escaped(value).replaceAll('"', "&quot;")}"`;

/** Own data goes by its content, since the id of a drawing means something only in this browser. */
export function portable(settings: RawSettings, dataset?: Dataset): RawSettings {
  return applyPatch(settings, { v: undefined, points: undefined, ...(dataset && { data: idOfContent(dataset) }) });
}

/** Nothing if the data does not fit in a link. */
export function linkTo(address: string, settings: RawSettings, dataset?: Dataset): string | undefined {
  const points = dataset && packPoints(dataset);
  const link = `${address}#${writeLink(applyPatch(portable(settings, dataset), { points }))}`;
  return !dataset || (points && link.length <= MOST_LINK_LENGTH) ? link : undefined;
}

/** The site's files come from its own origin, so unlike the single file it must be allowed to keep that. */
export function frameSnippet(link: string, isSingleFile: boolean): string {
  const sandbox = `allow-scripts allow-downloads${isSingleFile ? "" : " allow-same-origin"}`;
  return `<iframe ${attribute("src", link)} title="Density Lab" width="100%" height="760" sandbox="${sandbox}" allow="clipboard-write"></iframe>`;
}

/** Nothing if the data is too large to stand inside the element. */
export function elementSnippet(script: string, settings: RawSettings, dataset?: Dataset): string | undefined {
  if (dataset && dataset.points.values.length > MOST_INLINE_NUMBERS) return undefined;
  let attributes = portable(settings);
  let content = "";
  if (dataset) {
    const { names, classes = [], labels } = dataset;
    const rows = toLists(dataset.points);
    const columns = names.map((name, f) => ({ name, values: rows.map((row) => row[f] as number) }));
    const classColumn = labels ? [{ name: "class", values: Array.from(labels, (y) => classes[y] as string) }] : [];
    content = `\n${escaped(writeCsv([...columns, ...classColumn]))}`;
    attributes = applyPatch(attributes, {
      data: undefined,
      columns: names.map((_, f) => f + 1),
      label: labels ? names.length + 1 : "none",
      classes: labels && JSON.stringify(classes),
    });
  }
  const written = Object.entries(attributes).map(([name, value]) => attribute(name, value));
  return `<script ${attribute("src", script)}></script>\n<density-lab ${written.join(" ")}>${content}</density-lab>`;
}
