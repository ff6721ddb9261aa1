import { describe, expect, test } from "vitest";
import { numberLabels } from "#web/base/data/dataset.ts";
import { idOfContent } from "#web/base/data/ids.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { show } from "../support/scene.mjs";

function dataset(rows, labels) {
  const points = { values: Float64Array.from(rows.flat()), dimensions: rows[0].length };
  return { names: rows[0].map((_, j) => `x${j + 1}`), points, ...numberLabels([...labels]) };
}

const wavy = (count, features) =>
  Array.from({ length: count }, (_, i) => Array.from({ length: features }, (_, j) => Math.sin((i + 1) ** 2 * (j + 1))));

const ODD = {
  "one point": dataset([[1, 2]], "a"),
  "one point in each class": dataset([[1], [3]], "ab"),
  "copies of one point": dataset(Array(6).fill([1, 2]), "aaabbb"),
  "one class": dataset(wavy(8, 2), "aaaaaaaa"),
  "a class of one": dataset(wavy(8, 2), "aaaaaaab"),
  "a constant first feature": dataset(
    wavy(10, 1).map(([x]) => [4, x]),
    "aaaaabbbbb",
  ),
  "a constant feature among three": dataset(
    wavy(12, 2).map(([x, y]) => [x, 0, y]),
    "aaaaaabbbbbb",
  ),
  "points on a line": dataset(
    wavy(10, 1).map(([x]) => [x, 2 * x]),
    "aaaaabbbbb",
  ),
  "five features": dataset(wavy(30, 5), "abc".repeat(10)),
  "more features than points": dataset(wavy(4, 6), "aabb"),
  "yes-or-no features": dataset(
    wavy(12, 3).map((row) => row.map((x) => Number(x > 0))),
    "ab".repeat(6),
  ),
  "ten classes": dataset(wavy(50, 2), "abcdefghij".repeat(5)),
};

const OTHER_WAYS = {
  parzen: [{ window: "variable" }, { window: "per-feature" }],
  "parzen-classifier": [{ window: "variable" }],
  gaussian: [{ method: "fisher" }, { method: "naive" }, { ridge: "0.1" }],
  kmeans: [{ "with-em": "on" }, { k: "1" }],
  em: [{ family: "laplace" }, { family: "poisson" }, { family: "binomial" }, { k: "1" }],
  "growing-em": [{ family: "binomial", m0: "1" }],
  compare: [
    { "a-method": "mixture", "b-method": "frequency" },
    { "a-method": "neighbours", "b-method": "gaussian" },
  ],
};

describe.each(LESSON_IDS)("%s shows a scene, or says why it cannot,", (id) => {
  test.each(Object.entries(ODD))("with %s", async (_, ownData) => {
    for (const way of [{}, { standardise: "on" }, ...(OTHER_WAYS[id] ?? [])])
      for (const step of ["0", "1", "2", "3", "last"]) {
        const settings = { data: idOfContent(ownData), step, ...way };
        const { scene, failure } = await show(id, settings, "en", { ownData });
        const about = JSON.stringify([settings, failure]);
        // A failure with no code is a fault of ours, not a refusal of the data.
        if (failure) expect(failure.code, about).toBeDefined();
        else expect(JSON.stringify([scene.status, scene.working, scene.tables]), about).not.toMatch(/NaN|undefined/);
      }
  });
});
