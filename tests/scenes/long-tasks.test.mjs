import { expect, test } from "vitest";
import { complete } from "#api/work.ts";
import { idOfContent } from "#web/base/data/ids.ts";
import { parcel } from "#web/base/parcel.ts";
import { STRETCH } from "#web/base/tasks.ts";
import { outbox } from "#web/engine/outbox.ts";
import { toDataset } from "#web/features/files/columns.ts";
import { jobs } from "#web/features/files/jobs.ts";

// The page goes through large data a stretch at a time.

const LENGTH = 2 * STRETCH + 6;
const large = () => ({
  names: ["x", "y"],
  points: { values: Float64Array.from({ length: LENGTH }, (_, n) => n), dimensions: 2 },
});

test("a parcel arrives equal to its message, whose own arrays stay", () => {
  const message = { args: [large(), null, "csv"], short: Float64Array.of(1), words: new Map([[1, "a"]]) };
  const transfer = [];
  const arrived = structuredClone(complete(parcel(message, transfer)), { transfer });
  expect(transfer.map(({ byteLength }) => byteLength)).toEqual([0]);
  expect(message.args[0].points.values).toHaveLength(LENGTH);
  expect(arrived).toEqual(message);
});

test("a request waits behind the large data set that it is about", async () => {
  const posted = [];
  const post = outbox({ postMessage: ({ type }) => posted.push(type) }, (error) => posted.push(error));
  post({ type: "supply", client: 1, dataset: large() });
  post({ type: "request", client: 1 });
  await expect.poll(() => posted).toEqual(["supply", "request"]);
  post({ type: "close", client: 1 });
  expect(posted.at(-1)).toBe("close");
});

test("an id depends on every stretch, and not on the sign of a zero", () => {
  const idWith = (n, value) => {
    const dataset = large();
    dataset.points.values[n] = value;
    return idOfContent(dataset);
  };
  expect(new Set([0, STRETCH - 1, STRETCH, LENGTH - 1].map((n) => idWith(n, 0.5))).size).toBe(4);
  expect(idWith(LENGTH - 1, -0)).toBe(idWith(LENGTH - 1, 0));
});

test("the complete rows of a long table become its points, in order", async () => {
  const all = Array.from({ length: STRETCH + 50 }, (_, i) => [i % 31 ? i : "", i / 2, i % 33 ? "ba"[i % 2] : ""]);
  const { table } = await jobs.read(`x,y,class\n${all.join("\n")}`, {});
  const { points, labels, classes, leftOut } = complete(toDataset(table, { features: [1, 0], label: 2 }));
  const full = all.filter((row) => !row.includes(""));
  expect(Array.from(points.values)).toEqual(full.flatMap(([x, y]) => [y, x]));
  expect(Array.from(labels, (y) => classes[y])).toEqual(full.map(([, , name]) => name));
  expect(leftOut.count).toBe(all.length - full.length);
  expect(leftOut.lines.slice(0, 3)).toEqual([2, 33, 35]);
});
