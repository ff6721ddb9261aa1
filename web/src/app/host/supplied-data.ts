import type { ReadOptions } from "#api/tables/table.ts";
import { type Dataset, numberLabels } from "../../base/data/dataset.ts";
import { findId } from "../../base/data/ids.ts";
import { at } from "../../base/lists.ts";
import type { Range } from "../../base/range.ts";
import { applyPatch, numberRows, parse } from "../../base/settings/fields.ts";
import { inTasks } from "../../base/tasks.ts";
import type { DataFault } from "../../base/text/explain.ts";
import { defaultChoice, MOST_CLASSES, type PackedTable, toDataset } from "../../features/files/columns.ts";
import { runJob } from "../../features/files/run-job.ts";
import { fileWords } from "../../features/files/words.ts";
import { READ_ATTRIBUTES } from "./source-attributes.ts";

/** Only the page's own site may be asked, and it may not pass the request on to another. */
async function fetched(address: string, signal: AbortSignal): Promise<Blob | undefined> {
  try {
    const url = new URL(address, document.baseURI);
    const response = url.origin === location.origin ? await fetch(url, { mode: "same-origin", signal }) : undefined;
    return response?.ok ? await response.blob() : undefined;
  } catch {
    return undefined;
  }
}

/** A column is named, or counted from 1. */
function columnIndex({ columns }: PackedTable, name: string): number {
  const named = columns.findIndex((column) => column.name === name);
  return named < 0 && columns[Number(name) - 1] ? Number(name) - 1 : named;
}

async function chosen(element: Element, table: PackedTable): Promise<Dataset | DataFault> {
  const usual = defaultChoice(table);
  const [names, labelName] = [
    element
      .getAttribute("columns")
      ?.split(",")
      .map((name) => name.trim()),
    element.getAttribute("label"),
  ];
  const unsuitable =
    (name: string): DataFault =>
    (text) =>
      text.share.noColumn(name);

  const label = labelName === null ? usual.label : labelName === "none" ? undefined : columnIndex(table, labelName);
  if (label !== undefined && (table.columns[label]?.distinct ?? Infinity) > MOST_CLASSES)
    return unsuitable(String(labelName));
  const wrong = names?.find(
    (name) => table.columns[columnIndex(table, name)]?.words !== undefined || columnIndex(table, name) < 0,
  );
  if (wrong !== undefined) return unsuitable(wrong);
  const features = names?.map((name) => columnIndex(table, name)) ?? usual.features.filter((c) => c !== label);
  if (features.length === 0) return (text) => fileWords(text).import.noFeatures;

  const { values, problems } = parse(
    { frame: numberRows },
    applyPatch({}, { frame: element.getAttribute("frame") ?? undefined }),
  );
  const frame = values.frame?.map(([low = 0, high = 0]): Range => [low, high]);
  if (problems.length > 0 || frame?.some(([low, high]) => low >= high)) return (text) => text.share.badFrame;

  const dataset = { ...(await inTasks(toDataset(table, { features, label }))), frame };
  const order = element.getAttribute("classes");
  const { classes = [], labels } = dataset;
  if (!order || !labels) return dataset;
  const ordered = numberLabels(classes, JSON.parse(order).map(String));
  return { ...dataset, classes: ordered.classes, labels: labels.map((y) => at(ordered.labels, y)) };
}

/** They are checked where the table is read. */
function readOptions(element: Element): ReadOptions {
  const { header, ...rest } = Object.fromEntries(
    READ_ATTRIBUTES.map((name) => [name, element.getAttribute(name) ?? undefined]),
  );
  const isSwitch = header === "true" || header === "false";
  return { ...rest, header: isSwitch ? header === "true" : header === undefined ? header : Number(header) };
}

/** The data that a page gives an element, inside it or by `src`; or else what is wrong with it. */
export async function suppliedData(element: Element, signal: AbortSignal): Promise<Dataset | DataFault> {
  const explain =
    (cause: DataFault): DataFault =>
    (text) =>
      text.share.unreadable(cause(text));
  const address = element.getAttribute("src");
  const source = address === null ? element.textContent : await fetched(address, signal);
  if (source === undefined) return explain((text) => text.share.notFetched(String(address)));
  const result = await runJob(signal, "read", source, readOptions(element));
  const found: Dataset | DataFault =
    "table" in result
      ? await chosen(element, result.table)
      : (text) => fileWords(text).faults[result.fault](result.place);
  if (typeof found === "function") return explain(found);
  // The lab will ask for its id, and cannot wait then.
  await inTasks(findId(found));
  return found;
}
